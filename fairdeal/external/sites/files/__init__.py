"""From the files that players hold to bets."""
