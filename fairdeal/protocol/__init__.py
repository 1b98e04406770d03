"""The protocol of docs/protocol.md: values in, values out, with no files, clock or game."""
