"""Drawing the table and reading moves, for local and remote games alike."""
