"""Six-handed no-limit hold'em over `fairdeal serve`. Run it with `python -m examples.holdem`."""
