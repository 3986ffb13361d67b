# Puzzles: positions from a player's own mistakes, or from those of a bot.

## Setting one. $rules is the game's title, with any house rules.

puzzle-finding = Finding a puzzle
puzzle-finding-now = Finding a puzzle…
puzzle-for-whom = Puzzles for whom?
    .about = A player's puzzles come from their own mistakes.
    .newcomer = Someone new
puzzle-from-own-game = { $rules }, from { $name }'s own game of { $when }.
puzzle-from-undated-game = { $rules }, from { $name }'s own game.
puzzle-from-folk-game = { $rules }, from a game where a rule of thumb went wrong.
puzzle-from-random-game = { $rules }, from a game that was played at random.
# The names of the two seats, in a puzzle from the bots' game.
puzzle-player = Player
puzzle-rival = Rival
# $measure is what the standings show, such as "Scores" or "Chips".
puzzle-to-move = { $name } is to move: { $position }.
puzzle-question = What is the best move?
# The words skip and quit are typed as they are.
puzzle-or-skip = Or type skip, or quit.

## The answer.

puzzle-answer = The answer
puzzle-right = Right!
puzzle-wrong = Not quite.
puzzle-player-chose = In the game, { $name } chose “{ $move }”.
puzzle-folk-chose = The folk advice is “{ $move }”.
puzzle-random-chose = The random choice was “{ $move }”.
puzzle-nearby =
    { $own ->
        [yes] This turn's dice were changed: here, the habit that cost you in that game is right.
       *[no] This turn's dice were changed: here, the habit that went wrong in that game is right.
    }
puzzle-comes-back =
    { $days ->
        [0] It will come back, for another try.
       *[other] It comes back in { $days } days.
    }
puzzle-solved =
    { $count ->
        [one] Solved { $solved } of { $count } puzzle
       *[other] Solved { $solved } of { $count } puzzles
    }
puzzle-solved-in-all =
    { $count ->
        [one] Solved { $solved } of { $count } puzzle.
       *[other] Solved { $solved } of { $count } puzzles.
    }

## The buttons under an answer.

puzzle-next = Next puzzle
puzzle-stop = Stop

## Refusals.

puzzle-no-more-own = { $name }'s games have no more clear mistakes to set. Play a game, and come back.
puzzle-no-more = There are no more clear mistakes to set. Play a game, and come back.
puzzle-unknown = There is no puzzle { $id }.
puzzle-not-a-move = That is not a move here. Try one such as '{ $move }'.
