"""Scorecards: `batch`, and their solution."""
