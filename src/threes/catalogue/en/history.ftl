# Past games: listing, opening, deleting, importing and exporting them.

## Dates, as in "3 May 2026, 19:30".

history-day-and-time = { $day }, { $time }
history-undated = undated

## The list. A star marks a winner.

history-title = History
history-column-id = Id
history-column-date = Date
history-column-game = Game
history-column-players = Players (★ won)
history-player-score =
    { $won ->
        [yes] ★{ $name } { $score }
       *[no] { $name } { $score }
    }
history-player-left = { $name } { $score } (left)
history-scores-ended-early = { $scores } (ended early)
history-scores-unfinished = { $scores } (unfinished)
history-count =
    { $count ->
        [one] ★ won · { $count } game
       *[other] ★ won · { $count } games
    }
history-empty = There are no games here yet. Play one, or import a record or a score sheet.
history-empty-terminal = There are no games here yet. Play one, or press I to import a score sheet.
history-empty-page = No game has been played yet. Each one will be kept here.
history-none-match = No game matches that choice.
history-latest = These are the latest { $shown } of { $count }: --all lists the rest.
history-how-to-open = To open one, add --show { $id }
history-of-computer = Every game kept here.
history-of-device = The games of this device.
history-link-expired = The private link has expired, so only this device's games are here. The others are safe: open the link that the server printed when it last started.
history-reading = Reading new games
history-skipped = Skipped: { $fault }
history-skipped-more = ('threes history' names all { $count }.)

## One game. $rules is its title, with any house rules.

history-heading-unfinished = { $rules }, { $when }: unfinished
history-heading-alone = { $rules }, { $when }: finished
history-heading-won =
    { $count ->
        [1] { $rules }, { $when }: { $winners } won
       *[other] { $rules }, { $when }: { $winners } shared the win
    }
history-heading-alone-early = { $rules }, { $when }: ended early
history-heading-won-early =
    { $count ->
        [1] { $rules }, { $when }: ended early, and { $winners } won
       *[other] { $rules }, { $when }: ended early, and { $winners } shared the win
    }
history-total = Total
history-to-move = { $name } to move.
history-at-table =
    { $finished ->
        [yes] It was played at the web table { $code }.
       *[no] It was played at the web table { $code }. To go on, run 'threes serve' and join that table.
    }
history-in-file =
    { $finished ->
        [yes] Its record is { $path }
       *[no] To go on: threes resume "{ $path }"
    }
history-on-phone = It is a phone's. For a copy of your own to go on with, import { $path }
# A game of one's own, whose file has been edited or is not loaded.
history-no-card = The result stands as it was played, but its card needs the file of { $title } as it was then. { $fault }
history-no-card-on-server = The result stands, but its card needs this game as it was then, which the server lacks.
history-scores-and-fault = { $scores }. { $fault }
history-other-scores = Its moves now come to other scores, or are under other rules.
history-other-winner = Its moves now have another winner.

## Deleting a game.

history-delete = Delete this game?
    .about = It leaves the history and the statistics. Its record is kept, to import again.
    .no = No, keep it
    .yes = Yes, delete it
history-delete-it = Delete it
history-delete-no-copy = No copy is kept, so download it first if you may want it back.
history-delete-table-here = The other players keep theirs.
history-delete-table-everywhere = Its table leaves every phone too, and its code no longer opens it.
history-delete-phone-keeps = A phone that imported it keeps its own copy.
history-deleted = The game is deleted from the history.
history-deleted-file-left = Its file, { $path }, is left as it is.
history-deleted-bring-back = To bring it back, import { $path }

## Importing. What an import did is one, two or all three of the clauses added, updated and known.

history-import = Import
    .ask = Type or drop a record, a score sheet (CSV or .xlsx), or a zip or folder of them.
    .which-game = Which game is the sheet of?
    .reading = Reading
    .adding = Importing
history-added =
    { $count ->
        [one] Added { $count } game to the history
       *[other] Added { $count } games to the history
    }
history-updated =
    { $count ->
        [one] { $count } game was brought up to date
       *[other] { $count } games were brought up to date
    }
history-known =
    { $count ->
        [one] { $count } game was in the history already
       *[other] { $count } games were in the history already
    }
history-clauses =
    { $count ->
        [1] { $first }.
        [2] { $first }; { $last }.
       *[3] { $first }; { $middle }; { $last }.
    }
history-more-faults =
    { $count ->
        [one] And { $count } other.
       *[other] And { $count } others.
    }
history-no-such-file = There is no such file.
history-empty-folder = This folder has no records or sheets.
history-device-full = A device can keep { $most } imported games. Delete some first.
history-backup-damaged = It is damaged, or needs a newer Threes, so only the records are read.
history-backup-lacks = It is missing.
history-backup-stray = It is no part of the backup: import it by itself.
history-too-long-to-import = A game is too long for the page. Add it with threes import.
history-too-many-sheets = The page takes { $most } sheets at once: use threes import.

## Exporting.

history-export = Export
    .ask = Name a new file: games.csv for a spreadsheet, or games.zip for a backup.
    .writing = Exporting
history-exported =
    { $count ->
        [one] Wrote { $count } game to { $path }.
       *[other] Wrote { $count } games to { $path }.
    }
history-export-ending = End the name with .csv or .zip.
history-export-not-zip = Records are exported to a .zip file, not to { $name }.
history-export-exists = That file exists already: pick another name.

## Names that are one player's.

history-counted-as = { $name } is counted as { $into }.
history-merged = { $name }'s games now count as { $into }'s.
history-unmerged = { $name } and { $into } are two players again.
history-one-player = Those names are one player already: { $name }.
history-two-people = { $name } and { $into } have played each other, so they are two people.
history-not-merged = { $name } has not been merged with another name.

## Refusals. $reason is in the operating system's words.

history-no-game = The history has no game with the id { $id }.
history-no-player = The history has no player called { $name }.
history-game-gone = That game is no longer there.
history-not-a-file = This is not a file.
history-cannot-read = Cannot read { $path }: { $reason }.
history-cannot-write = Cannot write { $path }: { $reason }.
history-cannot-save = That could not be saved: { $reason }.
history-cannot-keep = The game could not be kept: { $reason }.
history-cannot-delete = The game could not be deleted: { $reason }.
history-label-damaged = { $path }, the label of { $place }, cannot be read. Delete it to list the game as it is scored now.
history-notes-damaged = { $path } cannot be read, so merged names, deleted tables and puzzles' answers are left out.
history-needs-cookie = The history knows a device by a cookie. Allow cookies here.
history-review-later = The review comes when the game is over.
history-cannot-move = Only an unfinished import can be moved to a table.
history-too-long-to-move = This game is too long to move. Download it, and resume it.
history-too-long-to-open = This game is too long for the page. Open it with threes history.
history-name-one-player = Name one player, not { $names }.
history-name-the-player = Name the player too, as in: threes stats Ann --merge Annie
history-flags-clash = { $one } and { $other } do not go together.
