"""The history knows the games that have been played, and what they show of their players.

It gives facts, which `present` puts into words. It starts no thread or process, and only grading
and puzzles load the solver.
"""
