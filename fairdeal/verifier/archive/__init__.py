"""What only large input needs: the fast path, and the processes."""
