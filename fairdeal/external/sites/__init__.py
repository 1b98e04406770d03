"""Other sites' card schemes, and checking a history of rounds against them."""
