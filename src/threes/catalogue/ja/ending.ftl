ending-points = { $count }点
ending-chips = チップ{ $count }枚
ending-beaten = { $count }点で打ち切り
ending-left = 退席
ending-no-turn = 出番なし
ending-margin-lowest =
    { $gap ->
        [1] { $names }より、わずか{ $gap }点少なくおさえました。
       *[other] { $names }より{ $gap }点少なくおさえました。
    }
ending-margin-highest =
    { $gap ->
        [1] { $names }とは、わずか{ $gap }点差でした。
       *[other] { $names }に{ $gap }点差をつけました。
    }
ending-margin-chips =
    { $gap ->
        [1] { $names }とは、わずかチップ{ $gap }枚の差でした。
       *[other] { $names }にチップ{ $gap }枚の差をつけました。
    }
ending-level = { $name }は{ $names }と同点でした。
