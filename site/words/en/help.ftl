### How to play

goal =
    { $n ->
        [one] Everyone hides one die under a cup, and sees only their own. Players take turns to bid on what is under all the cups, until someone calls a bid a lie. Whoever is wrong is out, and the last player left wins.
       *[other] Everyone hides { SPELL($n) } dice under a cup, and sees only their own. Players take turns to bid on what is under all the cups, until someone calls a bid a lie. Whoever is wrong loses a die, and the last player with dice wins.
    }
palifico-now = You are in a palifico round: 1s are not wild, and nobody may change the face. The examples and odds below follow that.
palifico-raise = In this round, the only raise is more dice of the same face.
lesson = Take the two-minute lesson
bid-name = Bidding
bid = “Four 5s” claims that at least four dice on the whole table count as 5s. On your turn, raise the bid by as much as you like, or call it.
after = After { $bid }:
# $allowed (str)
raise-allowed =
    { $allowed ->
        [yes] { CAPITAL($bid) } is allowed
       *[no] { CAPITAL($bid) } is not allowed
    }
liar = Calling Liar! lifts every cup. If there are at least as many as the bid says, the caller loses a die. If not, the bidder does. Everyone rolls again, and the loser opens.
cups = Three hands: { $hands }
example =
    { $outcome ->
        [holds] The bid is { $bid }. With the wild 1s there are { $found }, so it holds and the caller loses a die.
       *[fails] The bid is { $bid }. There are only { $found }, so the bidder loses a die.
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
               *[yes] Palifico
            }
       *[anyone-calls]
            { $value ->
               *[yes] Anyone may call
            }
    }
tips = Tips
expect =
    { $sides ->
        [1] Expect a sixth of the hidden dice to show any one face, then add your own.
       *[2] Expect a third of the hidden dice to count for any face but 1, then add your own.
    }
tip-listen = Listen. A face that several players bid is probably plentiful.
tip-bluff = Now and then bid a face that you lack, early, while it is safe. Otherwise your bids give your dice away.
tip-call = A wrong Liar! always costs you a die. A false bid costs one only if it is called, so when their bid is about even, a believable raise is often safer.
odds = The odds
chart = The chance that a bid on 4s holds. It is the same for any face from 2 to 6.
# $slider (str)
slider =
    { $slider ->
        [total] Dice in play
        [hand] Your dice
       *[matching] That count
    }
levels-name = The four levels
levels = Easy guesses at the odds, and calls too soon. Medium counts them, and bluffs now and then. Hard also reads this round’s bids, and bluffs more. Master, the strongest, learns your habits during a game, and uses them against you.
regulars-name = The regulars
regulars = Six opponents have styles of their own. Finch never lies, Mabel calls early, Otto jumps, Ines follows your face, Bram sets traps, and Zora has no habit at all.
remember = Only Ines, Bram and Zora remember you from game to game. Master forgets you when the game ends. The daily and the four levels just borrow a portrait, and show their level on it.
fair-name = Fair play
fair = Computer players see their own dice, the dice counts and this round’s bids. Once the cups are lifted, Master also learns from what everyone did, for this game only. Ines, Bram and Zora learn from what you did, and keep it. None sees a hidden die. Replay any finished game to see what each one knew, and to check the dice.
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
        [pass] Pass, when asked out of turn
        [hint] Hint
        [next] Next round
        [read] Read the table to a screen reader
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
        [dice] Those five dice below are yours, and only you can see them. Finch and Mabel each hide five more: 15 in all.
        [bid] Mabel bids three 2s. She claims that at least three of all 15 dice are 2s. She may be guessing, or lying.
        [wild] 1s are wild: they count as any face. So your two 5s and your 1 make three 5s already.
        [raise] A raise is more dice, or as many of a higher face. Bid four 5s: press the ringed 5, then +, then Bid.
        [others] Good. Now each of them must raise, or call the last bid a lie.
        [call] Nine 6s? You have only your wild 1, so eight of the ten hidden dice would have to count. Call Liar!
       *[reveal] Mabel overbid, so she loses a die. With nine or more, you would have lost one.
    }
# $page (str)
lesson-nudge =
    { $page ->
        [raise] Not yet. With three in your hand, four 5s is nearly sure: choose the 5, set the number to 4, and bid.
       *[call] Her bid is almost surely false, and any raise is a long shot. Press Liar!
    }
lesson-done = That’s the game
lesson-summary = Everyone rolls again, and the loser opens. Lose all your dice and you are out; the last player left wins. A bid on 1s ranks double, so two 1s beats four 5s. When in doubt, Hint gives you the exact odds.
lesson-resume-easy = Resume your Easy game
