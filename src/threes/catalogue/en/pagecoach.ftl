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
pagecoach-whose = Whose game?
pagecoach-see-it = See it
pagecoach-retry =
    { $count ->
        [one] Try it again
       *[other] Try it again ({ $count } moves)
    }
pagecoach-step-through = Step through the game
pagecoach-tap-chart = Tap the chart to see a turn. A dot marks a mistake.
pagecoach-tap-card = Tap a score to see its moves.
pagecoach-cell = { $turn }: { $text }. See its moves.
pagecoach-the-rest = Everyone’s play, and the figures
pagecoach-moves = Move by move
pagecoach-previous = Previous
pagecoach-next = Next
pagecoach-done = Done
pagecoach-try-of = Try it again: { $number } of { $count }
pagecoach-play-on = Play on from here
pagecoach-correct = Correct this turn
pagecoach-practice = Practice: it does not count.
