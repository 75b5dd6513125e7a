### Practice

## Five a day

five-about = The same for everyone.
five-position = { $day } · { $number } of { $size }
# A message’s first line. Code puts 🎲 before a translation. Keep the date within 40 letters of it.
five-share = Liar's Dice, Five a day { $iso_date }: { $right }/{ $size }
# $mark (str)
five-share-mark =
    { $mark ->
        [right] ✅
       *[wrong] 🟥
    }
five-countdown = Next five in { $hours } h { $minutes } min
five-ready = Today’s five are ready
five-today = Today’s five
five-more = Practise more
five-refused-date = Write the date like 2026-12-25.
five-refused-early = Five a day began on { $day }.
five-refused-future = The five for { $day } are not out yet.

## Choosing what to practise

themes = Themes
# $topic (str)
about =
    { $topic ->
        [mistakes] Until you get them right.
        [calling] Call, or raise?
        [ones] Bidding and answering 1s.
        [reading] When bids outweigh the odds.
        [bluffing] When a doubtful bid is best.
       *[endgames] Few dice left.
    }
due = Next five
# Positions still to do.
left = { $n } to go
solved = { $n } solved
nothing-due = Nothing due today.
none-today =
    { $n ->
        [one] More tomorrow.
       *[other] More in { $n } days.
    }

## One position

position = { $number } of { $size }
# $mark (str)
step =
    { $mark ->
        [open] Position { $number }: to come
        [right] Position { $number }: right
       *[wrong] Position { $number }: missed
    }
own = From your game. { fresh }
fresh = What is the best move?
# $best is a bid or a call.
verdict =
    { $verdict ->
        [right] Right: “{ $best }”
        [close] Close enough. Best is “{ $best }”
       *[wrong] Not this time. Best is “{ $best }”
    }
best = Best
played-out = “{ $best }” came out clearly ahead in trials.
# $moves lists bids and calls.
also =
    { $n ->
        [one] { CAPITAL($moves) } is just as good.
       *[other] { CAPITAL($moves) } are just as good.
    }
before = In the game you said “{ $move }”.
same = You said “{ $move }” in the game too.
unreadable = The stored answer does not fit.
next = Next position
finish = See your score
back = Back to the review
figures = All the figures

## The end of a set

score = { $right } of { $size } right
revisit = Tap one to revisit it.
will-return = Misses come back under Your mistakes.
more = Five more
other = Other themes
