common-language = Español
common-choose-language = Idioma
common-between-sentences = { " " }
common-between-things = { ", " }
common-between-rules = { "; " }
common-number = { $number }
common-word =
    { $number ->
        [0] cero
        [1] uno
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
        [7] siete
        [8] ocho
        [9] nueve
        [10] diez
        [11] once
        [12] doce
       *[other] { $number }
    }
common-range = de { $least } a { $most }
common-ranges = { $others }, o { $last }
common-are-you-sure = ¿Seguro?
common-did-you-mean = ¿Querías decir '{ $word }'?
common-fault-at = línea { $line }: { $fault }
common-fault-in-file = { $file }: { $fault }
common-fault-in-file-at = { $file }, línea { $line }: { $fault }
