# While a bot plays, on the web page.

pagehurry-offer = Tap the table to speed up the bots
pagehurry-hurrying = Speeding up…
