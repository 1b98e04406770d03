"""The cards, the rules and the record of a game. All of it is pure."""
