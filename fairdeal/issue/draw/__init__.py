"""Running a public draw: its list, its times, and its round from drand's relays."""
