"""Euchre for people at a distance, mounted in the receipt service."""
