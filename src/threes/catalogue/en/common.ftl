# Numbers, and words that every area needs.

# This language's own name for itself, as a list of languages shows it.
common-language = English
common-choose-language = Language
# What stands between two sentences, two things in a list that has no "and", and two house rules.
common-between-sentences = { " " }
common-between-things = { ", " }
common-between-rules = { "; " }

common-number = { $number }
# WORD($number), in any message, gives this.
common-word =
    { $number ->
        [0] none
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
        [10] ten
        [11] eleven
        [12] twelve
       *[other] { $number }
    }
common-range = { $least } to { $most }
# As in "0, or 4 to 24".
common-ranges = { $others }, or { $last }
common-are-you-sure = Are you sure?
common-did-you-mean = Did you mean '{ $word }'?

common-fault-at = line { $line }: { $fault }
common-fault-in-file = { $file }: { $fault }
common-fault-in-file-at = { $file }, line { $line }: { $fault }
