"""What each call does to a game."""
