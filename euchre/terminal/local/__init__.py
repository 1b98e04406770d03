"""`fairdeal play` against bots on this machine."""
