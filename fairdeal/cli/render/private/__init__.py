"""What the commands show of a `fairdeal/2` game."""
