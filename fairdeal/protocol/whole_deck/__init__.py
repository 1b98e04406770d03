"""`fairdeal/1`, which proves a deal by laying the whole deck open."""
