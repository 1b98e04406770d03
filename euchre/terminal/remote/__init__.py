"""`fairdeal play --server`: a seat at the web table, with every deal and move checked."""
