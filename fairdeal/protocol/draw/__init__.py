"""`fairdeal-draw/1`: public draws. The sections named here are those of docs/draw-protocol.md."""
