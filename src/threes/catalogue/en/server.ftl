# What the web table's server refuses. $code is a table's, and $most is a limit.

## Tables

server-no-table = There is no table { $code }. Check the code.
server-table-deleted = Table { $code } has been deleted from the history.
server-not-started = The game has not started.
server-no-hints = This table plays without hints.
server-no-preview = Only an entry of real dice has a preview.
server-rematch-is-for-players = A rematch is for a finished game's players to call.
server-rematch-begun = The next game has already begun, at table { $code }. Join it, or set a new table.

## Limits

server-busy = The server is busy with other tables. Try again in a moment.
server-coach-is-thinking = The coach is still thinking.
server-too-many-requests = Too many requests. Wait a moment.
server-too-many-messages = Too many messages. Wait a moment.
server-too-many-wrong-codes = Too many wrong codes. Wait a minute.
server-too-many-new-tables = Too many new tables. Wait a minute.
server-too-many-open-tables = The server has as many tables open as it can. Try again later.
server-too-many-connections = There are too many connections from your address.
server-too-many-tabs = This table is open in too many tabs here. Close some.
server-too-many-watchers =
    { $most ->
        [one] This table already has { $most } watcher.
       *[other] This table already has { $most } watchers.
    }
server-too-many-corrections = This table has had too many corrections. Undo still works.
server-too-much-imported = Too much has been imported. Try again later.
server-game-too-long = This game is too long for the server. Download its record.
server-entry-too-long = An entry may be at most { $most } characters. Enter a long turn in parts, or just its score.
server-turn-too-long = A turn may be at most { $most } rolls long. End it.
server-message-too-large = A message may be at most { $most } bytes.
server-body-too-large = That is too large: the most is { $most } bytes.

## Addresses

server-not-found = Not Found.
server-unknown-name = This server does not go by the name { $name }. Use localhost, or put it in THREES_HOSTS.
server-other-page = Only the table's own page may ask that.
server-wrong-key = That link is not the one that this server printed.

## The pocket. $error is the name of a kind of error, such as MemoryError.

server-coach-failed = The coach could not work that out here ({ $error }).
