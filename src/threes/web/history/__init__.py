"""The routes of the history: past games, files in and out, and players."""
