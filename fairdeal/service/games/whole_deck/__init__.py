"""Games in `fairdeal/1`."""
