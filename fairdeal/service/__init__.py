"""The receipt service: a durable shell around `Dealer`. It needs the extra `server`."""
