"""Euchre at a terminal."""
