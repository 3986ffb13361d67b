# Sets of rules that have a name. $name comes with its quotation marks, unless they are here.

sets-unknown = No set of rules is called { $name }.
sets-no-file = There is no file or set of rules called { $name }.
sets-known = You can name { $names }.
sets-of-several = { $games } each have rules called { $name }: name the game.
sets-of-another = { $name } is for { $its }, not { $game }.

## Keeping them

sets-name-built-in = Threes has its own use for the name { $name }. Choose another.
sets-name-taken = Other rules are already kept as { $name }.
sets-full = There is room for { $most } sets of rules. Remove one first.
sets-cannot-write = Cannot write { $path }: { $reason }.
sets-restored =
    { $count ->
        [one] Kept { $count } set of rules.
       *[other] Kept { $count } sets of rules.
    }

## A link

sets-link-short = This link has been cut short, so some of its rules may be missing. Ask for it again, or scan its QR code.
sets-link-newer = This link is from a newer Threes. Update Threes here, and open it again.
sets-link-damaged = This link is damaged. Ask for it again, or scan its QR code.
sets-link-unusable = This link's rules cannot be played here. { $fault } The link is damaged, or from a Threes that has more games or rules.

## `threes rules`

sets-named = Rules with a name, for --rules
sets-how-to-replace = To replace them, add --remove with the same name.
sets-kept = Kept as { $name }, in { $file }.
sets-removed = Removed { $name }. Its file is now { $file }.
sets-not-kept = { $name } is built in, so it cannot be removed.

## Set-up in the terminal

sets-keep = Keep these rules…
    .heading = Keep these rules
    .question = What do you call them? They will be offered first from now on.
sets-change = Rename or remove…
    .rename = Rename
    .remove = Remove
    .question = What is their new name?
sets-replace = Other rules are kept as { $name }. These will take their place.
sets-remove = Remove { $name }?
    .no = No, keep them
    .yes = Yes, remove them
