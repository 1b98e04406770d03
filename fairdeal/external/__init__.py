"""Checks on what others dealt, by their own methods and without receipts."""
