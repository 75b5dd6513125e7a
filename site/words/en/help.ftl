### How to play

hands =
    { $n ->
        [one] Everyone hides one die.
       *[other] Everyone hides { SPELL($n) } dice.
    }
goal = The last player with dice wins.
goal-lives =
    { $n ->
        [one] Each has one life, and the last player left wins.
       *[other] Each has { SPELL($n) } lives, and the last player left wins.
    }
# $value (str)
palifico-now =
    { $value ->
        [open] This is a palifico round: 1s are not wild, and only another player with one die may change the face.
       *[yes] This is a palifico round: 1s are not wild, and the face cannot change.
    }
# $value (str)
palifico-raise =
    { $value ->
        [open] For the opener, and for anyone with two dice or more, the only raise is more of the same face.
       *[yes] The only raise is more of the same face.
    }
zhai-opening = The first bid is at least one die for each player if it is zhai, and one and a half if not.
lesson = Take the two-minute lesson
lesson-other = Learn { $rules } in two minutes
bid-name = Bidding
bid = “Four 5s” claims at least four among everyone’s dice. On your turn, raise or call.
# Heads examples of what may follow that bid.
after = After { $bid }:
# $allowed (str)
raise-allowed =
    { $allowed ->
        [yes] { CAPITAL($bid) } is allowed
       *[no] { CAPITAL($bid) } is not allowed
    }
# $cost (str)
liar =
    { $cost ->
        [lives] Liar! lifts every cup. If the bid is true, the caller loses a life; if not, the bidder does. All keep their dice and roll again, and the loser opens.
        [difference] Liar! lifts every cup. Whoever was wrong loses the difference between the bid and the count, in dice. If the bid was exact, everyone but the bidder loses one. All roll again, and whoever was right opens.
       *[die] Liar! lifts every cup. If the bid is true, the caller loses a die; if not, the bidder does. All roll again, and the loser opens.
    }
cups = Three hands: { $hands }
hand = { DICE($dice) }
# $found is what the cups held, worded as a bid.
example-plain = The bid is { $bid }, and there are { $found }.
example-wild = The bid is { $bid }. With wild { face-plural } there are { $found }.
# $loser (str)
example-life =
    { $loser ->
        [caller] The caller loses a life.
       *[bidder] The bidder loses a life.
    }
# $loser (str)
example-dice =
    { $loser ->
        [caller]
            { $n ->
                [one] The caller loses a die.
               *[other] The caller loses { SPELL($n) } dice.
            }
       *[bidder]
            { $n ->
                [one] The bidder loses a die.
               *[other] The bidder loses { SPELL($n) } dice.
            }
    }
# $option (str), $value (str)
section =
    { $option ->
        [exact]
            { $value ->
                [spot-on] Spot On!
               *[calza] Calza!
            }
        [double] Double!
        [palifico] Palifico
       *[anyone-calls] Anyone may call
    }
left-out = At other tables
not-the-book = Perudo’s printed rules differ in two ways: anyone may call Calza!, and a player with one die may change the face in palifico. Perudo by the book has both.
left-out-cacho = Chilean Cacho’s choice of direction, paso and obligado are left out here.
left-out-bluff = Some let you show dice and reroll the rest. That is left out here.
left-out-dahua = This is the commonest way to play. Redoubling, giving up for half, and bonuses for five alike or a straight are left out here.
tips = Tips
# $ones (str)
expect =
    { $ones ->
        [plain] Expect a sixth of the hidden dice to count, plus your own.
        [stars] Expect a third of the hidden dice to count (a sixth for stars), plus your own.
        [zhai] Expect a third of the hidden dice to count (a sixth for zhai), plus your own.
       *[other] Expect a third of the hidden dice to count (a sixth for 1s), plus your own.
    }
tip-listen = A face that several bid is probably plentiful.
tip-bluff = Bluff sometimes, early, or your bids give your dice away.
tip-call = A false bid costs you only if called, so raising often beats an even call.
odds = The odds
chart = The chance that a bid holds.
chart-kinds = Kind of bid
chart-ordinary = Ordinary bids
chart-ones = Bids on { face-plural }
chart-zhai = Zhai bids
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
# The letters are in table.ftl.
# $key (str)
key =
    { $key ->
        [face] 1–6, ← →
        [quantity] ↑ ↓
       *[bid] Enter
    }
# $key (str)
key-does =
    { $key ->
        [face] Choose a face
        [quantity] Change the quantity
        [bid] Bid
        [liar] Liar!
        [zhai] Zhai, or not
        [exact] Spot On! or Calza!
        [double] Double!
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
# Tick and Spool are named as in `character`, and Bid and Liar! as on their buttons.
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
# The bid in [call] is Spool’s.
# $page (str)
lesson-nudge =
    { $page ->
        [raise] Not yet. Choose four 5s, then bid.
       *[call] Her bid is almost surely false. Press Liar!
    }
lesson-done = That’s the game
lesson-summary = Everyone rolls again, and the last player with dice wins. A bid on 1s ranks double: two 1s beats four 5s. Hint gives the odds.
lesson-summary-other = That was { $taught }. Your game is { $rules }, and its rules differ.
lesson-to-rules = Read its rules
lesson-to-friend = Play your friend’s dice
lesson-resume-easy = Resume your Easy game
