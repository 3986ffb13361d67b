# Statistics: everyone's record, or one player's.

## Figures. An estimate has a mark, and a figure that is not known is a dash.

stats-unknown = –
stats-estimate = ≈{ $figure }
stats-share = { NUMBER($share, style: "percent") }
stats-likely-wins = { NUMBER($wins, minimumFractionDigits: 1, maximumFractionDigits: 1) }
stats-streaks = { $now } ({ $best })
stats-pair = { $one } v { $other }
stats-pair-wins = { $one } – { $other }

## The headings of parts and columns.

stats-players = Players
stats-head-to-head = Head to head
stats-by-game = By game
stats-column =
    .player = Player
    .pair = Pair
    .against = Against
    .game = Game
    .played = Played
    .won = Won
    .lost = Lost
    .wins = Wins
    .likely = Likely wins
    .streak = Streak (best)
    .best-turn = Best turn

## Everyone.

stats-everyone =
    { $games ->
        [0] Everyone
        [one] Everyone: { $games } finished game
       *[other] Everyone: { $games } finished games
    }
stats-nothing-yet = No game has been finished yet.
stats-tonight =
    { $games ->
        [one] Tonight, after { $games } game: { $wins }.
       *[other] Tonight, after { $games } games: { $wins }.
    }
stats-wins-tonight = { $name } { $wins }

## One player.

stats-won =
    { $games ->
        [one] { $name } has won { $wins } of { $games } game.
       *[other] { $name } has won { $wins } of { $games } games.
    }
stats-alone =
    { $games ->
        [one] { $games } game played alone, with nobody to beat.
       *[other] { $games } games played alone, with nobody to beat.
    }
stats-left =
    { $games ->
        [one] Neither won nor lost: { $games } game left before its end.
       *[other] Neither won nor lost: { $games } games left before their end.
    }
stats-unfinished =
    { $games ->
        [one] Not counted: { $games } unfinished game.
       *[other] Not counted: { $games } unfinished games.
    }
stats-streak = The last { $wins } were all wins.
stats-longest-streak = The longest streak is { $wins } wins.
stats-likely = Seats and head starts made { $wins } wins likely, if everyone played their best.
stats-luck =
    .untold = That is too few games to tell luck from skill.
    .within = Luck alone could explain the difference.
    .above = Luck alone seldom gives so many wins.
    .below = Luck alone seldom gives so few wins.
stats-drawn = A game that a third player won, or that both shared, is neither won nor lost.
# It follows a cheer, such as "Ann shoots the moon!"
stats-perfect-turns =
    { $count ->
        [1] That has happened once.
        [2] That has happened twice.
       *[other] That has happened { $count } times.
    }

## Progress. $error, $before and $after are percentages.

stats-progress = Progress
stats-progress-in = Progress in { $title }
stats-not-graded = No choice has been graded yet: that needs a game with its dice.
stats-chart = Error per choice: lower is better
stats-error-scale = Error is what choices cost beside random ones: 0% is perfect, and 100% random.
stats-left-out = Choices made with the coach's help, and turns without dice, are left out.
stats-error =
    Error per choice: { $error }, over { $choices ->
        [one] { $choices } choice
       *[other] { $choices } choices
    } in { $games ->
        [one] { $games } game
       *[other] { $games } games
    }.
stats-trend =
    .better = Getting better: { $before } in the earlier half, { $after } since.
    .worse = Slipping: { $before } in the earlier half, { $after } since.
    .steady = No clear change: { $before } in the earlier half, { $after } since.
stats-trend-needs-games = There are too few games to tell a trend, which takes { $least } or more.
stats-trend-needs-choices = There are too few games to tell a trend, which takes more choices.
stats-habit = The costliest habit: { $habit }
stats-grading = Going over new games, once

## The terminal game's questions.

stats-whose = Whose record?
stats-nobody = There is nobody to choose yet.
stats-merge = Merge which name?
    .about = For one person who has played under two names. It can be undone.
stats-merge-into = Into which?
    .about = { $name }'s games will count as…
stats-unmerge = Undo which merge?
    .choice = { $name }, counted as { $into }
