"""The coach: values, grades and explains moves. It loads the solver, so import it when needed."""
