"""Public draws, in both versions. The sections named here are those of docs/draw-protocol.md."""
