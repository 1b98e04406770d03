"""Statistics over many deals, for what no single receipt can show."""
