"""From paths to a report, for the library and every command, on any number of cores."""
