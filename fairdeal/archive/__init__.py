"""Verifying more receipts than fit in memory, on every core."""
