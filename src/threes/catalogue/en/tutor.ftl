# The tutor, and a review's words for one mistake.

tutor-warning =
    { $grade ->
        [blunder] There is a much better move here. Can you find it?
       *[mistake] There is a better move here. Can you find it?
    }
tutor-think-again = Think again
tutor-show-me = Show me

## One move beside the best. $better and $worse are their values.

tutor-none-better = No move is better.
tutor-worse = { $done }, when { $advised } is better: { tutor-value } goes from { $better } to { $worse }.
tutor-a-little-worse = { $done }, when { $advised } is better: { tutor-value } is a little worse, at { $worse }.
tutor-value =
    { $unit ->
       *[win] the chance of winning
        [turns] the average of turns
        [score] the average score
    }

## Each move as $done, and as $advised.

tutor-rolling =
    .done = Rolling on
    .advised = rolling on
tutor-banking =
    .done = Banking
    .advised = banking
tutor-filling =
    .done = Filling { $box }
    .advised = filling { $box }
tutor-keeping =
    .done = Keeping { $faces }
    .advised = keeping { $faces }
tutor-keeping-all =
    .done =
        { $dice ->
            [one] Keeping it
           *[other] Keeping them all
        }
    .advised =
        { $dice ->
            [one] keeping it
           *[other] keeping them all
        }
tutor-free-roll =
    .done = Taking the free roll
    .advised = taking the free roll
tutor-keeping-none =
    .done =
        { $dice ->
            [one] Rolling it again
           *[other] Rolling them all again
        }
    .advised =
        { $dice ->
            [one] rolling it again
           *[other] rolling them all again
        }
tutor-choosing =
    .done = Choosing '{ $move }'
    .advised = choosing '{ $move }'

## The $faces that are kept: each the only one in its roll, or else all or some of those alike.

tutor-the-faces = the { $faces }
tutor-alike =
    .all =
        { $count ->
            [1] the { $faces }
            [2] both { $faces }
           *[other] all { WORD($count) } { $faces }
        }
    .only =
        { $count ->
            [1] the { $faces }
           *[other] the { WORD($count) } { $faces }
        }
    .some = { WORD($count) } { $faces }
# So many of a face. One that is a $word has no plural that can be guessed.
tutor-face =
    { $count ->
        [1] { $face }
       *[other] { $word ->
                [yes] “{ $face }” dice
               *[no] { $face }s
            }
    }
tutor-card =
    { $face ->
        [J] jack
        [Q] queen
        [K] king
        [A] ace
       *[other] { $face }
    }{ $count ->
        [1] { "" }
       *[other] s
    }
