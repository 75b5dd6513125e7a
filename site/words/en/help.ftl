### How to play

goal =
    { $n ->
        [one] Everyone hides one die. The last player left wins.
       *[other] Everyone hides { SPELL($n) } dice. The last player with dice wins.
    }
palifico-now = This is a palifico round: 1s are not wild, and the face cannot change.
palifico-raise = The only raise is more of the same face.
lesson = Take the two-minute lesson
bid-name = Bidding
bid = “Four 5s” claims at least four among everyone’s dice. On your turn, raise or call.
after = After { $bid }:
# $allowed (str)
raise-allowed =
    { $allowed ->
        [yes] { CAPITAL($bid) } is allowed
       *[no] { CAPITAL($bid) } is not allowed
    }
liar = Liar! lifts every cup. If the bid is true, the caller loses a die; if not, the bidder does. All roll again, and the loser opens.
cups = Three hands: { $hands }
example =
    { $outcome ->
        [holds] The bid is { $bid }. With wild 1s there are { $found }: the caller loses a die.
       *[fails] The bid is { $bid }. There are only { $found }: the bidder loses a die.
    }
# $option (str), $value (str)
section =
    { $option ->
        [exact]
            { $value ->
                [spot-on] Spot On!
               *[calza] Calza!
            }
        [open-ones]
            { $value ->
               *[no] Opening
            }
        [palifico]
            { $value ->
               *[other] Palifico
            }
       *[anyone-calls]
            { $value ->
               *[other] Anyone may call
            }
    }
tips = Tips
expect =
    { $sides ->
        [1] Expect a sixth of the hidden dice to count, plus your own.
       *[2] Expect a third of the hidden dice to count (a sixth for 1s), plus your own.
    }
tip-listen = A face that several bid is probably plentiful.
tip-bluff = Bluff sometimes, early, or your bids give your dice away.
tip-call = A false bid costs a die only if called, so raising often beats an even call.
odds = The odds
chart = The chance that a bid holds, except on 1s.
# $slider (str)
slider =
    { $slider ->
        [total] Dice in play
        [hand] Your dice
       *[matching] Yours that count
    }
levels-name = The four levels
levels = Easy guesses the odds. Medium counts them. Hard also reads the bids. Master learns your habits during a game.
regulars-name = The regulars
regulars = Finch never lies, Mabel calls early, Otto jumps, Ines follows your face, Bram sets traps, and Zora has no habit.
remember = Only Ines, Bram and Zora remember you.
fair-name = Fair play
fair = No computer player sees a hidden die: only its own, the counts, the bids and lifted cups. Replay a game to check.
keys = Keys
# $key (str)
key =
    { $key ->
        [face] 1–6, ← →
        [quantity] ↑ ↓
        [bid] Enter
        [liar] L
        [exact] S or C
        [pass] P
        [hint] H
        [next] N
        [read] T
       *[mute] M
    }
# $key (str)
key-does =
    { $key ->
        [face] Choose a face
        [quantity] Change the quantity
        [bid] Bid
        [liar] Liar!
        [exact] Spot On! or Calza!
        [pass] Pass, out of turn
        [hint] Hint
        [next] Next round
        [read] Read out the table
       *[mute] Mute
    }
way-easy = Play an Easy game

## The lesson

lesson-title = First lesson
lesson-step = Step { $number } of { $total }
lesson-next = Next
# $page (str)
lesson-page =
    { $page ->
        [dice] Only you see the five dice below. Tick and Spool hide five each: 15 in all.
        [bid] Spool bids: at least three 2s among all 15 dice. It may be a lie.
        [wild] 1s are wild: they count as any face. So you hold three 5s.
        [raise] A raise is more dice, or a higher face. Bid four 5s: press 5, +, then Bid.
        [others] Good. Now each must raise, or call Liar!
        [call] Nine 6s? Beside your wild 1, that takes eight of ten hidden dice. Call Liar!
       *[reveal] Spool overbid, and loses a die. With nine or more, you would lose one.
    }
# $page (str)
lesson-nudge =
    { $page ->
        [raise] Not yet. Choose four 5s, then bid.
       *[call] Her bid is almost surely false. Press Liar!
    }
lesson-done = That’s the game
lesson-summary = Everyone rolls again, and the last player with dice wins. A bid on 1s ranks double: two 1s beats four 5s. Hint gives the odds.
lesson-to-friend = Play your friend’s dice
lesson-resume-easy = Resume your Easy game
