"""Checking the boards of a bridge event that was dealt with SquareDeal."""
