"""A match in rounds has its standings in `batch`, and its solutions in the other files."""
