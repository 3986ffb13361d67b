# The web tables' database. $why is the system's own reason, which may be in English.

## Opening it

database-cannot-open = Cannot open the database { $file }: { $why }. THREES_HOME can name another folder.
database-cannot-read-file = Cannot read { $file }: { $why }.
database-in-use = Another server is using { $file }. Stop it, or give this one a THREES_HOME of its own.
database-newer = The database { $file } is in format { $format }; it needs a newer Threes.
database-damaged = The database { $file } is damaged ({ $why }), and has been left as it is. Restore a backup, or move it away to start afresh.
# These two are reasons in `database-damaged`.
database-fails-check = it fails SQLite's check
database-of-another-program = it is another program's

## In play

database-cannot-read = The server cannot read its database ({ $why }).
database-cannot-save = The server could not save that ({ $why }), so it was not done. Everything before it is safe.
database-disk-failing = The server's disk is failing ({ $why }).

## One table, with its code

database-table-damaged = Table { $code } is damaged in the server's database, and is left as it is.
# $fault is a sentence that says what no longer fits.
database-game-changed = Table { $code } no longer fits the game { $game }, whose file has changed. { $fault } Nothing is lost. Put the file back as it was, and start the server again.
database-game-not-loaded = Table { $code } plays { $game }, a game that this server has not loaded. Nothing is lost. Start it with the game's file: threes serve --game FILE.py.
