"""Solutions of the roll-or-bank games."""
