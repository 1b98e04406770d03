"""The database. It stores games of any format, and knows the rules of none."""
