common-language = Deutsch
common-choose-language = Sprache
common-between-sentences = { " " }
common-between-things = { ", " }
common-between-rules = { "; " }
common-number = { $number }
common-word =
    { $number ->
        [0] null
        [1] eins
        [2] zwei
        [3] drei
        [4] vier
        [5] fünf
        [6] sechs
        [7] sieben
        [8] acht
        [9] neun
        [10] zehn
        [11] elf
        [12] zwölf
       *[other] { $number }
    }
common-range = { $least } bis { $most }
common-ranges = { $others } oder { $last }
common-are-you-sure = Bist du sicher?
common-did-you-mean = Meintest du '{ $word }'?
common-fault-at = Zeile { $line }: { $fault }
common-fault-in-file = { $file }: { $fault }
common-fault-in-file-at = { $file }, Zeile { $line }: { $fault }
