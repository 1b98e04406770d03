"""The dealer and the player of `fairdeal/1`."""
