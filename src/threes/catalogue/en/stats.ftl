# Statistics: everyone's record, or one player's.

## Figures. An estimate has a mark, and a figure that is not known is a dash.

stats-unknown = –
stats-estimate = ≈{ $figure }
stats-share = { NUMBER($share, style: "percent") }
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
    .likely = Fair share
    .streak = Best run
    .best-turn = Best turn

## Everyone.

stats-everyone =
    { $games ->
        [0] Everyone
        [one] Everyone: { $games } finished game
       *[other] Everyone: { $games } finished games
    }
stats-nothing-yet = No game has been finished yet.
stats-tonight-title =
    { $games ->
        [one] Tonight, after { $games } game
       *[other] Tonight, after { $games } games
    }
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
stats-streak = { $name } has won the last { $wins } games.
stats-streak-over = { $name } has beaten { $rival } the last { $wins } times.
stats-longest-streak = The best run was { $wins } wins in a row.
stats-likely =
    { $exact ->
        [yes] { $name }'s fair share of the wins is about { $wins }.
       *[no] { $name }'s fair share of the wins is estimated at { $wins }.
    } That allows for who went first and for head starts, as if everyone played perfectly.
stats-luck =
    .untold = It takes { $least } games or more to tell luck from skill.
    .within = Any difference from that could be just luck.
    .above = { $name } has won more than luck usually gives.
    .below = { $name } has won fewer than bad luck usually explains.
stats-drawn = A game that a third player won, or that both shared, is neither won nor lost.
# It follows a cheer, such as "Ann shoots the moon!"
stats-perfect-turns =
    { $count ->
        [1] That has happened once.
        [2] That has happened twice.
       *[other] That has happened { $count } times.
    }

## A player's wins, split as the reviews split each game. Most $wins are in tenths.

stats-tenths = { NUMBER($wins, minimumFractionDigits: 1) }
stats-split = Luck or choices?
stats-split-some =
    { $games ->
        [one] The coach has reviewed { $games } game, and { $name } won { $wins }.
       *[other] The coach has reviewed { $games } games, and { $name } won { $wins } of them.
    }
stats-split-seats = The seats made { $wins } wins likely.
stats-split-dice =
    { $way ->
        [gain] The dice added { $wins }.
        [loss] The dice took away { $wins }.
       *[none] The dice came out even.
    }
stats-split-own =
    { $way ->
        [loss] { $name }'s own choices cost { $wins }.
       *[none] { $name }'s own choices cost next to nothing.
    }
stats-split-others =
    { $way ->
        [gain] Other players' choices added { $wins }.
        [loss] Other players' choices took away { $wins }.
       *[none] Other players' choices made next to no difference.
    }
stats-split-end =
    { $wins ->
        [one] That makes { $wins } win.
       *[other] That makes { $wins } wins.
    }
stats-split-end-in-parts = That makes { $wins } wins, with a shared win as a part, and a game that was ended early as the chance that stood.
stats-split-no-dice = A turn that was entered without its dice counts as luck.

## Progress. Skill is out of 100, and so are $before and $after.

stats-progress = Progress
stats-progress-in = Progress in { $title }
stats-not-graded = The coach has no choices to look at yet. It needs a game with its dice, not only its scores.
stats-chart = Skill out of 100: taller is better
stats-skill-scale = Skill is about choices, not luck. Always making the best move gives 100, and guessing gives 0.
stats-left-out = Choices made with the coach's help, and turns without dice, are left out.
stats-skill = { $name }'s skill is { $skill } out of 100.
stats-skill-none =
    { $exact ->
        [yes] So far, { $name }'s choices have done worse than guessing.
       *[no] So far, by the coach's estimate, { $name }'s choices have done worse than guessing.
    }
# It stands where a figure would.
stats-skill-below =
    { $exact ->
        [yes] below 0
       *[no] probably below 0
    }
stats-skill-basis =
    That is from { $choices ->
        [one] { $choices } choice
       *[other] { $choices } choices
    } in { $games ->
        [one] { $games } game
       *[other] { $games } games
    }.
stats-trend =
    .better = Getting better: { $before } in the earlier games, and { $after } since.
    .worse = Slipping: { $before } in the earlier games, and { $after } since.
    .steady = No clear change: { $before } in the earlier games, and { $after } since.
stats-trend-needs-games = It takes { $least } games or more to see whether that is improving.
stats-trend-needs-choices = It takes a few more games to see whether that is improving.
stats-habit = One thing to work on: { $habit }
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
