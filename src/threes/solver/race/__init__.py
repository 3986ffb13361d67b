"""Races: `batch`, and their solutions."""
