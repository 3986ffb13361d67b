"""The lab compares strategies: by simulated games, or exactly by summing every roll."""
