"""Rounds: `batch`, and their solutions."""
