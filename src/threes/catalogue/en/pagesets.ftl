# Sets of rules with a name, on the web page.

pagesets-ours = Our rules
pagesets-usual = The usual rules
pagesets-play = Play by these rules
pagesets-open = Send, rename or remove these rules

## Keeping

pagesets-keep-these = Keep these rules
pagesets-name = Their name
pagesets-keep = Keep
pagesets-kept = “{ $name }” is kept, and will be offered first.
pagesets-taken = You already keep other rules as “{ $name }”. Give these another name, or replace those.
pagesets-replace = Replace them
pagesets-rename = Rename
pagesets-remove = Remove
    .question = Remove “{ $name }”? Games played by these rules stay as they are.
    .no = No, keep them
    .yes = Yes, remove
pagesets-removed = “{ $name }” is removed.

## Sending

pagesets-send = Send
    .title = Send these rules
pagesets-qr = A QR code of the link to these rules
pagesets-scan = Scan this with another phone, or send the link.
pagesets-scan-at-home = Scan this or send the link, on the same network.
pagesets-link = The link to these rules
pagesets-share = Share
pagesets-file = Save as a file
    .help = On a computer: { $command }
