"""What the commands show of a `fairdeal/1` game."""
