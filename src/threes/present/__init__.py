"""Facts to words and layout: a Scene for a table, and a Report for everything else."""
