"""Many games at once: simulated in `arena`, and summed without sampling in `exact`."""
