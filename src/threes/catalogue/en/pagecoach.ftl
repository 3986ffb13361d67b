# The coach on the page: chances, a hint, the tutor and the review.

pagecoach-hint = Hint
pagecoach-hint-card = The coach’s hint
pagecoach-chances =
    { $unit ->
       *[win] Chance of winning
        [turns] Turns expected
        [score] Score expected
    }
pagecoach-working = Working out the chances…

pagecoach-think-again = Think again
pagecoach-show-me = Show me
pagecoach-anyway = Do it anyway

pagecoach-review = Luck or skill?
pagecoach-reviewing = The coach is going over the game…
