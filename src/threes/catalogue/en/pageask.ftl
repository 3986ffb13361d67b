# Asking about any position, on the page. The blanks themselves are in asking.ftl.

pageask-title = Ask about any position
pageask-game = Game
pageask-house-rules = House rules
pageask-add-die = Add a die: { $face }
pageask-remove-die = Take away the { $face }
pageask-tap-dice = Tap below to add a die, or above to take one away.
pageask-ask = What should I do?
pageask-thinking = The coach is thinking…
