"""What the commands show of a public draw."""
