## Five a day

five-about = 所有人题目相同。
five-position = { $day } · { $number }/{ $size }
five-share = 大话骰 每日五题 { $iso_date }：{ $right }/{ $size }
five-share-mark =
    { $mark ->
        [right] ✅
       *[wrong] 🟥
    }
five-countdown = 距新题还有{ $hours }小时{ $minutes }分
five-ready = 今天的五题出了
five-today = 今天的五题
five-more = 再练练
five-refused-date = 日期请写成2026-12-25这样。
five-refused-early = 每日五题从{ $day }才开始。
five-refused-future = { $day }的五题还没出。

## Choosing what to practise

themes = 专题
about =
    { $topic ->
        [mistakes] 练到做对为止。
        [calling] 开，还是加？
        [ones] 1点怎么叫，怎么接。
        [reading] 有时叫骰比概率更可信。
        [bluffing] 有时没把握的一手最好。
       *[endgames] 骰子不多的时候。
    }
due = 再做五题
left = 还剩{ $n }题
solved = 做对{ $n }题
nothing-due = 今天没有要复习的。
none-today =
    { $n ->
        [1] 明天再来。
       *[other] { $n }天后再来。
    }

## One position

position = 第{ $number }/{ $size }题
step =
    { $mark ->
        [open] 第{ $number }题：未做
        [right] 第{ $number }题：答对
       *[wrong] 第{ $number }题：答错
    }
own = 出自你的对局。{ fresh }
fresh = 哪一手最好？
verdict =
    { $verdict ->
        [right] 答对了：“{ $best }”
        [close] 也算对。最佳是“{ $best }”
       *[wrong] 没答对。最佳是“{ $best }”
    }
best = 最佳
played-out = 模拟对局中，“{ $best }”明显领先。
also = 这样打也一样好：{ $moves }。
before = 当时你选的是“{ $move }”。
same = 当时你选的也是“{ $move }”。
unreadable = 保存的答案对不上。
next = 下一题
finish = 看得分
back = 回到复盘
figures = 详细数据

## The end of a set

score = { $size }题答对{ $right }题
revisit = 点一题可以回看。
will-return = 答错的会收进“错题本”。
more = 再来五题
other = 其他专题
