"""A notebook shows positions and results as HTML that needs no script, style sheet or library."""
