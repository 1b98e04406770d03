"""Games in `fairdeal/2`."""
