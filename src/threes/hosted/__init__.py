"""Web tables as they are kept: their seats, their database, and their games for the history."""

DATABASE = "web.sqlite3"  # In the data folder.
FORMAT = 3  # The database's. `migrations` has a script for each.
