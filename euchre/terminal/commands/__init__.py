"""The commands that euchre adds to `fairdeal`."""
