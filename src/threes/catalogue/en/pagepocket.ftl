# What the pocket edition says of itself. The page shows these before its Python has started.

pagepocket-bar = Offline play

## Getting ready

pagepocket-fetching-table = Fetching the game…
pagepocket-fetching-coach = Fetching the bots and hints…
pagepocket-fetching-rest = Fetching the rest, to play offline…
# One of the next two follows this.
pagepocket-stopped = The download stopped, so some of Threes is still missing.
pagepocket-no-signal = Is there a signal?
pagepocket-wrong-file = The site’s file { $file } is missing, or has just changed.
pagepocket-go-on = Go on downloading
pagepocket-part-missing = That needs a part of Threes that is not here yet. Try again when there is a signal.
pagepocket-starting = Getting the dice out…
pagepocket-ready = Ready to play offline.
pagepocket-add-to-home = Add Threes to your home screen, or the browser may clear it.
pagepocket-online-only = This browser cannot keep Threes, or has no room to. It will need a signal.
pagepocket-new-version = A new version of Threes is ready.
pagepocket-update = Update

## The foot of the first screen

pagepocket-offline =
    { $ready ->
        [yes] ✓ Ready to play offline
       *[no] Not kept for playing offline
    }
pagepocket-storage =
    Your games are kept in this browser, on this device only. { $persisted ->
        [yes] It has agreed not to clear them, but clearing its site data would.
       *[no] It may clear them, and Threes, when it is short of space; Safari does after a week without a visit. To prevent that, add Threes to your home screen, and open it from there once while you have a signal.
    } To be sure of a game, export it from the history.
pagepocket-licences = Licences

## Notices that take the place of every screen. $cause is the browser's own word for it.

pagepocket-insecure = A browser keeps Threes only from an https:// address.
    .title = Not a secure address
pagepocket-too-old = Threes needs a newer one. Update the browser, or on an iPhone its iOS.
    .title = This browser is too old
pagepocket-already-open = Threes is open in another tab or window. Only one can play at a time.
    .title = Already open
    .action = Play here instead
pagepocket-opened-elsewhere = Threes has been opened in another tab or window. Your games are saved.
    .title = Open somewhere else
    .action = Start again here
pagepocket-full = There is no room, so the last thing that happened was not saved, and does not count. Everything before it is safe. Free some space on this device, and then go on.
    .title = Storage is full
    .action = Back to the start
pagepocket-unsaved = The browser’s storage failed ({ $cause }), so the last thing that happened was not saved, and does not count. Everything before it is safe. Try again.
    .title = Not saved
    .action = Back to the start
pagepocket-crashed = Your games are safe. If this happens again, the browser may need updating. ({ $cause })
    .title = Threes has stopped
    .action = Back to the start

pagepocket-fault = Something went wrong in Threes itself. Your games are safe.
