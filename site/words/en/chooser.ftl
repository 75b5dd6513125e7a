### Choosing rules

question = Where did you learn it?
chosen = Rules: { $rules }
# Where people know each game from.
# $preset (str)
known-as =
    { $preset ->
        [wild-ones] Here, or nowhere yet
        [dudo] Perudo, Cacho
        [perudo] The box
        [spot-on] Red Dead Redemption
        [pub] Pirates of the Caribbean
        [bluff] Call My Bluff
        [dahua] 大话骰, 吹牛
       *[liars-bar] The video game
    }
# $preset (str)
blurb =
    { $preset ->
        [wild-ones] 1s count as any face. The daily’s rules.
        [dudo] Wild 1s. An exact call wins a die back.
        [perudo] Dudo, but anyone may call Calza!
        [spot-on] No wilds. Call the exact count, and all pay.
        [pub] 1s are wild, and bid like any other face.
        [bluff] Wild stars. Lose the difference in dice.
        [dahua] Three lives. A zhai bid has no wilds.
        [liars-bar] No wilds, and only two lives.
       *[house] A mixture of your own.
    }

## House rules

wild = 1s are wild: they count as any face. A bid on 1s counts only 1s.
raising = A raise is more dice of any face, or as many of a higher face.
palifico-round = With three or more left, a player’s first drop to one die lets them open a special round, on any face.
# $option (str), $value (str)
about-option =
    { $option ->
        [ones]
            { $value ->
                [plain] Nothing is wild. { raising } 1 is the lowest.
                [wild] { wild } { raising } 1 is the lowest.
                [wild-high] { wild } { raising } 1 is the highest.
                [stars] Stars are wild: they count as any face. A bid on stars counts only stars. { raising } To switch to stars, bid more than half as many; to switch back, at least double.
                [zhai] 1s count as any face, unless the bid is zhai (斋). A bid on 1s is always zhai. { raising } 1 is the highest. To switch to zhai, bid at least as many, of any face; to switch back (fei, 飞), at least double.
               *[wild-double] { wild } { raising } To switch to 1s, bid at least half as many; to switch back, double and add one.
            }
        [exact]
            { $value ->
                [none] Nobody may call a bid exact.
                [spot-on] Spot On! says the bid is exact. If so, it costs everyone else, and the bidder opens. If not, it costs you.
               *[calza] Calza! says the bid is exact. If so, you regain a die; if not, you lose one. Then you open. Not with two seats left, or in palifico.
            }
        [open-ones]
            { $value ->
                [yes] A round may open on any face.
               *[no] No round may open on 1s.
            }
        [palifico]
            { $value ->
                [yes] { palifico-round } 1s are not wild, and the face cannot change.
                [open] { palifico-round } 1s are not wild, and only another player with one die may change the face.
               *[no] Dropping to one die changes nothing.
            }
        [lives]
            { $value ->
                [none] A lost round costs dice.
               *[other] Everyone keeps all their dice, and a lost round costs a life. With none left, you are out.
            }
        [loss]
            { $value ->
                [one] A wrong call costs the same, however wrong.
               *[difference] Whoever was wrong loses the difference between the bid and the count.
            }
        [double]
            { $value ->
                [yes] Double! (劈) is Liar! for twice the stake: whoever is wrong loses two.
               *[no] Nobody may double the stake.
            }
       *[anyone-calls]
            { $value ->
                [yes] After each bid, anyone may call before the next player moves.
                [exact] In a round with an exact call, anyone may make it out of turn. Only the next player may call Liar!
               *[no] Only the next player may call.
            }
    }
# $option (str)
clash-seats =
    { $option ->
        [exact] Calza needs three seats.
        [palifico] Palifico needs three seats.
       *[anyone-calls] Calling out of turn needs three seats.
    }
# $option (str)
clash-dice =
    { $option ->
        [exact] Calza needs two dice each.
        [palifico] Palifico needs two dice each.
       *[dice] Calza and palifico need two dice each.
    }
# $option (str)
clash-lives =
    { $option ->
        [exact] Calza cannot go with lives.
        [palifico] Palifico cannot go with lives.
        [anyone-calls] Calling out of turn cannot go with lives.
       *[lives] Lives cannot go with Calza, palifico or calling out of turn.
    }
