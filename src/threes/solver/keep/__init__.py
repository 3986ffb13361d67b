"""Solutions of the keep-at-least-one games."""
