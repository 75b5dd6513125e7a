### Practice

## Five a day

five-about = Today’s five positions, the same for everyone.
five-position = { $day } · { $number } of { $size }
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
five-refused-date = That is not a date of Five a day. Write one like 2026-12-25.
five-refused-early = Five a day began on { $day }.
five-refused-future = The five for { $day } are not out yet where you are.

## Choosing what to practise

themes = Sets of five, by theme
# $topic (str)
topic =
    { $topic ->
        [mistakes] Your mistakes
        [calling] Calling
        [ones] Wild 1s
        [reading] Reading bids
        [bluffing] Bluffing
       *[endgames] End-games
    }
# $topic (str)
about =
    { $topic ->
        [mistakes] Each comes back until you get it right.
        [calling] Is it time to call, or to raise?
        [ones] Bidding 1s, and answering them.
        [reading] When the bids say more than the odds.
        [bluffing] When a doubtful bid is your best move.
       *[endgames] With only a few dice left.
    }
due = { $n } to try
left = { $n } to go
solved = { $n } solved
nothing-due = Nothing to put right today. Mistakes from your games, and positions that you miss, collect here.
none-today =
    { $n ->
        [one] None today. The next comes back tomorrow.
       *[other] None today. The next comes back in { $n } days.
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
own = From one of your games. What is the best move?
fresh = What is the best move?
verdict =
    { $verdict ->
        [right] Right: “{ $best }”
        [close] Close enough. Best is “{ $best }”
       *[wrong] Not this time. Best is “{ $best }”
    }
best = Best
played-out = When this position was played out hundreds of times, “{ $best }” came out clearly ahead.
also =
    { $n ->
        [one] { CAPITAL($moves) } is just as good.
       *[other] { CAPITAL($moves) } are just as good.
    }
before = In the game you said “{ $move }”.
same = You said “{ $move }” in the game too.
unreadable = The answer that is stored here is not a move in this position.
next = Next position
finish = See your score
back = Back to the review

## The end of a set

score = { $right } of { $size } right
revisit = Tap one to see it again.
perfect = You found the best move every time.
will-return = What you missed will come back under Your mistakes, until you get it right.
more = Five more
other = Choose another theme
