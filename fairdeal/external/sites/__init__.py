"""Other sites' card schemes, and checking a history of bets against them."""
