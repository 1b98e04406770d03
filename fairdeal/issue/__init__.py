"""Making receipts and tickets: dealers, players, the sitting, and running a draw."""
