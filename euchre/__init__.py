"""Euchre, fairdeal's reference game: its rules, its bots and the checker for its receipts."""
