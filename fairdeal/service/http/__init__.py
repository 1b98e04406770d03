"""From a connection to a call of the `Service`, and back to an answer."""
