"""Simulated games. Built-in bots play in compiled code, a whole turn at a time."""
