"""What runs in a browser, and the joining of it into one page."""
