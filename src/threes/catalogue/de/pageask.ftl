pageask-title = Frag nach einer Spiellage
pageask-game = Spiel
pageask-house-rules = Hausregeln
pageask-add-die = Würfel dazu: { $face }
pageask-remove-die = { $face } wegnehmen
pageask-tap-dice = Tippe unten, um einen Würfel dazuzulegen, oder oben, um einen wegzunehmen.
pageask-ask = Was soll ich tun?
pageask-thinking = Der Coach überlegt…
