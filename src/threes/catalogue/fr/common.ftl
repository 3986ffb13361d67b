common-language = Français
common-choose-language = Langue
common-between-sentences = { " " }
common-between-things = { ", " }
common-between-rules = { "\u00A0; " }
common-number = { $number }
common-word =
    { $number ->
        [0] zéro
        [1] un
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
        [7] sept
        [8] huit
        [9] neuf
        [10] dix
        [11] onze
        [12] douze
       *[other] { $number }
    }
common-range = { $least } à { $most }
common-ranges = { $others }, ou { $last }
common-are-you-sure = Tu confirmes ?
common-did-you-mean = Tu voulais dire '{ $word }' ?
common-fault-at = ligne { $line } : { $fault }
common-fault-in-file = { $file } : { $fault }
common-fault-in-file-at = { $file }, ligne { $line } : { $fault }
