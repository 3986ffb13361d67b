# The review of a game.

review-title = Luck or skill?
review-going-over = Going over the game…
review-solving = Solving these rules first: { $share }
review-too-soon = The review comes when the game is over.
review-no-game = There is no saved game to review: play one, or name a record.
review-latest = The latest game is { $file }.
review-reviewing = Reviewing

## A player's play and dice.

review-rating =
    { $play ->
        [perfect] Perfect
        [strong] Strong
       *[fair] Middling
        [weak] Weak
    }
review-fortune =
    { $dice ->
        [very-unlucky] very unlucky
        [unlucky] unlucky
       *[ordinary] ordinary
        [lucky] lucky
        [very-lucky] very lucky
    }
review-play = { review-rating } play.
review-play-and-dice = { review-rating } play, with { review-fortune } dice.
review-dice-were = The dice were { review-fortune }.
review-joined = { $name } joined late, and the figures start there.
review-left = { $name } left, and so neither won nor lost. The figures end there.

review-unrated =
    { $why ->
        [no-choices] The play is not rated: no choices were recorded.
       *[few] The play is not rated: too few choices were made.
        [easy] The play is not rated: no hard choice came up.
        [idle] The play is not rated: no choice made much difference.
        [helped] The play is not rated: too few choices were made without help.
    }

review-lesson-earned = A well-earned win.
review-lesson-gifted = Others' mistakes made this win.
review-lesson-others-unlucky = Others' bad luck made this win.
review-lesson-lucky = Luck made this win.
review-lesson-blameless = No choice was to blame for this loss.
review-lesson-choose-better = Better choices would have given a better chance.
review-lesson-mostly-luck = Mistakes had little to do with this loss.

## Their choices.

review-banked-never = { $name } never banked, and only points that are banked count.
review-banked-not-by-choice = { $name } never banked by choice.
review-habit-stopped =
    { $count ->
        [one] That counts { $count } move that the tutor stopped.
       *[other] That counts { $count } moves that the tutor stopped.
    }
review-choices =
    { $count ->
        [one] { $count } choice
       *[other] { $count } choices
    }
review-best-moves =
    { $nearly ->
        [0] The best move in { $best } of { review-choices }.
       *[other] The best move in { $best } of { review-choices }, and very nearly in { $nearly } more.
    }
# $own is how many choices were made without help.
review-helped =
    { $own ->
        [0] The coach helped with { review-choices }.
       *[other]
            { $count ->
                [one] The coach helped with { $count } other.
               *[other] The coach helped with { $count } others.
            }
    }

review-mistakes = Mistakes ({ $count })
# As in "Turn 3, on 12 against 20, with 9 this turn".
review-where = { $stage }, { $position }
review-mistake =
    { $grade ->
        [slip] { $where } (slip):
       *[mistake] { $where } (mistake):
        [blunder] { $where } (blunder):
    }
review-stopped = The tutor stopped it.

## Their dice, as in "A 3 came up once in 10 rolls, where about 2 is usual."

# $what is one-face, or else the game's name. $article is what goes before $face in English.
review-tallied =
    { $what ->
        [one-face]
            { $article ->
                [an] An { $face }
               *[a] A { $face }
                [none] “{ $face }”
            }
        [farkle] A farkle
       *[other] A bust
    }
review-tally =
    { review-tallied } { $count ->
        [0] never came up
        [1] came up once
       *[other] came up { $count } times
    } in { $among }, { $how ->
        [as-usual] as is usual
       *[near-usual] where about { $usual } is usual
        [no-surprise] which is no surprise
        [rare]
            { $usual ->
                [0] which is rare: none is usual
               *[other] which is rare: about { $usual } is usual
            }
    }.
review-rolls =
    { $count ->
        [one] { $count } roll
       *[other] { $count } rolls
    }
review-dice =
    { $count ->
        [one] { $count } die
       *[other] { $count } dice
    }

## The chart and the figures.

review-curves =
    { $exact ->
       *[yes] { $unit }, turn by turn
        [no] { $unit }, turn by turn (approximate)
    }
review-start = Start
review-figures = Figures
review-column-start = Start
review-column-luck = Luck
review-column-choices = Own choices
review-column-gifts = Others' choices
review-column-end = End

review-note-over-100 = A total can pass 100%: a chance that is lost can come back, and go again.
review-note-estimates = These figures are estimates (≈), not an exact solution of this game.
review-note-ungraded =
    { $count ->
        [one] Ungraded: { $count } turn entered as a bare result.
       *[other] Ungraded: { $count } turns entered as a bare result.
    } The change from such a turn is counted as luck.
review-note-stand-in =
    { $count ->
        [one] A bot stood in for { $count } turn.
       *[other] A bot stood in for { $count } turns.
    } Its moves count as someone else's.
review-note-comings = What a join or a leave does to a player's chance counts under others' choices.
review-note-ended-early = The game was ended early: the end is where it stood then, and the result is not counted as luck.
review-note-unfinished = The game is not over: the end is where it stands now.

## Before a game: each seat's chance, for choosing head starts.

review-chances-need-two = Chances need at least two players.
review-fair-too-slow = Fair head starts take too long for this table. On the computer, `threes solve --fair` has the time.
