### The table

felt-seats = Other seats
felt-bids = Bids this round
felt-total = { $total } dice in play
felt-wild = 1s are wild
felt-double = A bid on 1s ranks double
felt-plain = No wilds
felt-palifico = Palifico: the face cannot change
felt-opens =
    { PERSON($name) ->
        [you] You open
       *[other] { $name } opens
    }
felt-by =
    { PERSON($name) ->
        [you] You bid
       *[other] { $name } bids
    }
felt-bid-was =
    { PERSON($name) ->
        [you] You bid
       *[other] { $name } bid
    }
felt-dice =
    { $n ->
        [one] { $n } die
       *[other] { $n } dice
    }
felt-hand =
    { PERSON($name) ->
        [you] Your dice: { $dice }
       *[other] { $name }’s dice: { $dice }
    }
felt-change =
    { $change ->
        [-1] −1
       *[1] +1
    }
controls-faces = Face to bid
controls-face = { face-plural }
controls-quantity = Quantity
controls-fewer = One fewer
controls-more = One more
controls-bid = Bid { $bid }
controls-wait = Bid
controls-no-bid = Bid: none higher
controls-asked = Not your turn to bid. Call, or pass?
controls-hint = Hint
controls-next = Next round
controls-result = Next: the result
controls-mute = Mute
controls-read = Read out the table
handover-give = Pass the device to { $name }
handover-give-note = Everyone else, look away.
handover-ask = { $name }, do you want to call { $bid }?
handover-ask-note = To call, take the device and see your dice first.
handover-pass = Pass: I won’t call
handover-show = Show my dice
handover-hide = Hide my dice
handover-hide-short = Hide
log-title = Game log
log-void =
    { PERSON($names) ->
        [you] The table went on without you, and the round was dealt again.
       *[other] The table went on without { $names }, and the round was dealt again.
    }
turn-yours = Your turn.
turn-call = Call, or pass?
move-bid =
    { PERSON($name) ->
        [you] You bid { $action }.
       *[other] { $name } bids { $action }.
    }
move-call =
    { PERSON($name) ->
        [you] You call { $action }
       *[other] { $name } calls { $action }
    }
move-pass =
    { PERSON($name) ->
        [you] You pass.
       *[other] { $name } passes.
    }
round-begins = Round { $number }, { $total } dice.
round-palifico = Palifico: 1s are not wild, and the face cannot change.
round-opens =
    { PERSON($name) ->
        [you] You open.
       *[other] { $name } opens.
    }
read-company = At the table: { $company }.
read-hand = You hold { $dice }.
read-turn =
    { PERSON($name) ->
        [you] It is your turn.
       *[other] It is { $name }’s turn.
    }
read-standing = The bid to beat is { $bid } ({ $name }).
read-total = { $total } dice are in play.
read-count =
    { PERSON($name) ->
        [you] You have { $n }.
       *[other] { $name } has { $n }.
    }
count-none = There are no { face-plural }.
count-plain =
    { $n ->
        [one] There is { $found }.
       *[other] There are { $found }.
    }
count-one-wild =
    { $n ->
        [one] There is { $found }: a wild 1.
       *[other] There are { $found }, one of them wild.
    }
# $wilds (int)
count-wild = There are { $found }, { SPELL($wilds) } of them wild.
count-wilds =
    { $n ->
        [one] One wild 1 counts as a { $face }.
       *[other] { CAPITAL(SPELL($n)) } wild 1s count as { face-plural }.
    }
count-palifico = In a palifico round, 1s are not wild.
ruling =
    { $kind ->
        [liar]
            { $outcome ->
                [right] { $count } found: bid was false
               *[wrong] { $count } found: bid was true
            }
       *[exact]
            { $outcome ->
                [right] { $count } found: exactly
               *[wrong] { $count } found: not exact
            }
    }
verdict-right =
    { PERSON($name) ->
        [you] You were right.
       *[other] { $name } was right.
    }
verdict-wrong =
    { PERSON($name) ->
        [you] You were wrong.
       *[other] { $name } was wrong.
    }
verdict-loses =
    { PERSON($name) ->
        [you] You lose a die.
       *[other] { $name } loses a die.
    }
verdict-all-lose = Everyone else loses a die.
verdict-gains =
    { PERSON($name) ->
        [you] You take a die back.
       *[other] { $name } takes a die back.
    }
verdict-full =
    { PERSON($name) ->
        [you] You have no die to take back.
       *[other] { $name } has no die to take back.
    }
verdict-outs = { $names } are out.
verdict-out =
    { PERSON($name) ->
        [you] You lose your last die.
       *[other] { $name } loses the last die and is out.
    }
tip-open = Guess how many of all { $total } dice show one face, and bid that.
tip-bid = The claim: at least { $bid } among all { $total } dice.
tip-raise = A raise is more dice, or as many of a higher face.
tip-choose = Raise, or call Liar!
tip-wild = 1s are wild: they count as whichever face is bid.
tip-ones-double = Still a raise: a bid on 1s is worth double, so { $bid } beats { $before }.
tip-ones-high = Still a raise: 1s rank above 6s, so { $bid } beats { $before }.
tip-from-ones = A bid on 1s is worth double, so to beat { $before } on another face takes { $least }.
tip-call = Liar! lifts the cups. Whoever is wrong loses a die, and the last with dice wins.
tip-stop = Stop tips
hint-standing = Chance that { $bid } is true
hint-yours = If you bid { $bid }
hint-exact = Exactly that many: { $chance }
hint-held =
    { $outlook ->
        [enough] You hold { $held }: that is enough.
        [needed]
            { $n ->
                [one] You hold { $held }; { $n } more of { $hidden } hidden is needed.
               *[other] You hold { $held }; { $n } more of { $hidden } hidden are needed.
            }
       *[impossible] You hold { $held }, and only { $hidden } are hidden.
    }
hint-spoken = { $claim }: { $chance }. { $reason }
hint-spoken-exact = { $claim }: { $chance }. { $reason } { $exact }.
coach-name = Coach
coach-why = Why?
noted-said = { $name }: “{ $remark }”

## Replays

replay-view = Whose dice to show
replay-all = All cups open
replay-seat =
    { PERSON($name) ->
        [you] As you
       *[other] As { $name }
    }
replay-next = Up next: { $move }
replay-saw = { $name } saw { $dice }, the counts and the bids.
replay-saw-past = { $name } saw { $dice }, the bids and past rounds.
replay-choosing = Chance of choosing:
replay-back = Step back
replay-forward = Step forward
replay-last-call = Back to the last call
replay-next-call = On to the next call
replay-prove = Fair?
proof-question = Does the computer cheat?
proof-answer = No. It never sees a hidden die. It gives each option a chance, and one is drawn.
proof-handed = A computer player is handed its own dice, the dice counts and this round’s bids.
proof-reads = Master also learns how everyone plays from this game’s lifted cups, and forgets at the end.
proof-learns =
    { $n ->
        [one] { $names } also learns how a person plays from their lifted cups, and began this game knowing nothing.
       *[other] { $names } also learn how a person plays from their lifted cups, and began this game knowing nothing.
    }
proof-remembers =
    { $n ->
        [one] { $names } also learns how a person plays from their lifted cups, in this game and earlier ones.
       *[other] { $names } also learn how a person plays from their lifted cups, in this game and earlier ones.
    }
proof-swayed = Those rounds changed the odds below. Without them, the likeliest was { $option }, at { $chance }.
replay-dice = Check the dice
proof-seed = Every die was fixed before the first move, by this seed:
proof-formula = A die comes from the SHA-256 of “liarsdice/seed/round/seat/slot”, with seats and slots counted from 0. For example:
proof-worked = Divide that number by 6 and add 1 to the remainder: this die is a { $die }.
proof-live-question = Could anyone fix the dice?
proof-live-answer = No. Each cup came from a secret on its own player’s device, mixed with everyone else’s. This device has checked every cup and every move.
proof-live-shared = Not at the table: every device there checked each cup as it was shown. This replay shows that the dice follow from each player’s secret, but only those devices know that the secrets were fixed before the game.
proof-live-commitment =
    { PERSON($name) ->
        [you] Before the game, you gave this value. It is the end of a secret chain of hashes, and fixes the whole chain:
       *[other] Before the game, { $name } gave this value. It is the end of a secret chain of hashes, and fixes the whole chain:
    }
proof-live-link = At this round’s call, link { $n } of that chain was shown. The first half of the SHA-256 of the second line is the link before it, and so on back to the value above:
proof-live-mix = The links that all seats had shown one step earlier are hashed together, so nobody could know their dice before the round:
proof-live-formula = A die comes from the SHA-256 of that mix, the link, the seat and the die’s number, counted from 0:
