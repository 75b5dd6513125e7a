### The table

# The table’s title: “Round 3 · Easy”.
round-against = { $round } · { $level }
felt-seats = Other seats
felt-bids = Bids this round
felt-total = { $total } dice in play
# These share one line of the felt with `felt-total`: about 25 letters each.
felt-wild = { CAPITAL(one-plural) } are wild
felt-zhai = Zhai: 1s are not wild
felt-fei = Fei: 1s are wild again
felt-double = A bid on 1s ranks double
felt-plain = No wilds
felt-palifico = Palifico: the face cannot change
felt-palifico-open = Palifico: other one-die seats may change face
felt-opens =
    { PERSON($name) ->
        [you] You open
       *[other] { $name } opens
    }
# Over the standing bid, which is drawn as dice. `felt-bid-was` is the same once it is called.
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
        [you] Your dice: { DICE($dice) }
       *[other] { $name }’s dice: { DICE($dice) }
    }
felt-change =
    { $change ->
        [-5] −5
        [-4] −4
        [-3] −3
        [-2] −2
        [-1] −1
       *[1] +1
    }
controls-faces = Face to bid
# Read aloud, for the button of each face.
controls-face = { CAPITAL(face-plural) }
controls-zhai = Zhai
controls-zhai-about = Zhai: 1s are not wild
controls-quantity = Quantity
controls-fewer = One fewer
controls-more = One more
# The main button: a verb, and about 22 letters with the bid. `controls-wait` is the same with no
# bid.
controls-bid = Bid { $bid }
controls-wait = Bid
controls-no-bid = Bid: none higher
controls-asked = Out of turn: call, or pass?
exact-call =
    { $call ->
        [spot-on] Spot On
       *[other] Calza
    }
controls-asked-exact = Out of turn: { exact-call }, or pass?
# A small button: about 7 letters.
controls-hint = Hint
controls-next = Next round
controls-result = Next: the result
controls-mute = Mute
controls-read = Read out the table
# The help shows these, and each capital from A to Z in them is a key. L, S, C, P, H, N, T and M
# always keep their English meanings, so take another letter or leave the English. D and Z are free.
# $control (str)
letters =
    { $control ->
        [liar] L
        [zhai] Z
        [exact] S or C
        [double] D
        [pass] P
        [hint] H
        [next] N
        [read] T
       *[mute] M
    }
handover-give = Pass the device to { $name }
handover-give-note = Everyone else, look away.
# Asks that player, by name, whether to call Liar! on the bid.
handover-ask = { $name }, call { $bid }?
handover-ask-exact = { $name }, { exact-call } on { $bid }?
handover-ask-note = To call, see your dice first.
handover-pass = Pass: I won’t call
handover-show = Show my dice
handover-hide = Hide my dice
handover-hide-short = Hide
log-title = Game log
log-void =
    { PERSON($names) ->
        [you] Dealt again without you.
       *[other] Dealt again without { $names }.
    }
turn-yours = Your turn.
turn-call = Call, or pass?
turn-exact = { exact-call }, or pass?
move-bid =
    { PERSON($name) ->
        [you] You bid { $action }.
       *[other] { $name } bids { $action }.
    }
# $action is a `call`, whose own mark ends the sentence.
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
round-palifico-open = Palifico: 1s are not wild. Only a player with one die, other than the opener, may change the face.
round-opens =
    { PERSON($name) ->
        [you] You open.
       *[other] { $name } opens.
    }
# These are read aloud. $company lists the other players.
read-company = At the table: { $company }.
read-hand = You hold { DICE($dice) }.
read-turn =
    { PERSON($name) ->
        [you] It is your turn.
       *[other] { $name }’s turn.
    }
# $name made the bid, and may be `you`.
read-standing = The bid to beat is { $bid } ({ $name }).
read-total = { $total } dice are in play.
# $n is a number of dice.
read-count =
    { PERSON($name) ->
        [you] You have { $n }.
       *[other] { $name } has { $n }.
    }
read-lives =
    { PERSON($name) ->
        [you] You have { lives }.
       *[other] { $name } has { lives }.
    }
count-none = There are no { face-plural }.
# $found is worded as a bid: “There are four 5s.”
count-plain =
    { $n ->
        [one] There is { $found }.
       *[other] There are { $found }.
    }
count-one-wild =
    { $n ->
        [one] There is { $found }: a wild { one-single }.
       *[other] There are { $found }, one of them wild.
    }
# $wilds (int)
count-wild = There are { $found }, { SPELL($wilds) } of them wild.
count-wilds =
    { $n ->
        [one] One wild { one-single } counts as a { $face }.
       *[other] { CAPITAL(SPELL($n)) } wild { one-plural } count as { face-plural }.
    }
count-palifico = Palifico: 1s are not wild.
count-zhai = Zhai: 1s are not wild.
# A stamp on the felt, of about 26 letters: the dice that counted, and how far that is from the bid.
ruling-short = { $count } found: { $n } short
ruling-over = { $count } found: { $n } over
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
# Of the player who called.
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
# What one player loses.
loss =
    { $stake ->
        [lives]
            { $n ->
                [one] a life
               *[other] { SPELL($n) } lives
            }
       *[dice]
            { $n ->
                [one] a die
               *[other] { SPELL($n) } dice
            }
    }
last-loss =
    { $stake ->
        [lives]
            { $n ->
                [one] your last life
               *[other] your last { SPELL($n) } lives
            }
       *[dice]
            { $n ->
                [one] your last die
               *[other] your last { SPELL($n) } dice
            }
    }
verdict-loses =
    { PERSON($name) ->
        [you] You lose { loss }.
       *[other] { $name } loses { loss }.
    }
verdict-all-lose =
    { $stake ->
        [lives] Everyone else loses a life.
       *[dice] Everyone else loses a die.
    }
verdict-all-but =
    { PERSON($name) ->
        [you] Everyone but you loses a die.
       *[other] Everyone but { $name } loses a die.
    }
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
# $names are two or more, and one may be `you`.
verdict-outs = { $names } are out.
verdict-out =
    { PERSON($name) ->
        [you] You lose { last-loss }.
       *[other]
            { $stake ->
                [lives] { $name } is out of lives.
               *[dice] { $name } is out of dice.
            }
    }
tip-open = Bid how many of all { $total } dice show one face.
tip-bid = Claim: at least { $bid } among all { $total } dice.
# Minus is the − button.
tip-raise = Raise with more dice or a higher face. Minus stops at the lowest raise.
tip-raise-palifico = Raise with more dice. Minus stops at the lowest raise.
tip-wild = { CAPITAL(one-plural) } are wild: they count as any face.
tip-wild-zhai = 1s are wild: they count as any face, unless the bid is zhai.
tip-liar =
    { $stake ->
        [lives] Or call Liar! Whoever is wrong loses a life.
        [difference] Or call Liar! Whoever is wrong loses the difference.
       *[dice] Or call Liar! Whoever is wrong loses a die.
    }
tip-ones-double = 1s rank double, so { $bid } beats { $before }.
tip-ones-high = 1s rank above 6s, so { $bid } beats { $before }.
tip-from-ones = A bid on 1s ranks double: raise with more 1s, or { SPELL($n) } of another face.
tip-spot-on =
    { $stake ->
        [lives] Spot On! says the bid is exact. If so, all others lose a life.
       *[dice] Spot On! says the bid is exact. If so, all others lose a die.
    }
tip-calza = Calza! says the bid is exact. If so, you regain a die.
tip-call =
    { $stake ->
        [lives] Liar! lifts the cups. The last with a life wins.
       *[dice] Liar! lifts the cups. The last with dice wins.
    }
tip-stop = Stop tips
differs-about = What differs under these rules
differs-spoken = What differs in { $rules }:
differs-close = Got it
# Each is a line of one small card. The help has the full rules.
# $topic (str)
differs =
    { $topic ->
        [ones-plain] Nothing is wild: a 1 is only a 1.
        [ones-stars] Stars are wild. A bid on stars has its own spaces on the track: two stars lie between three and four of any other face.
        [ones-zhai] 1s are wild, unless a bid is zhai. To go zhai, bid as many dice or more; to go back (fei), twice as many. A bid on 1s is always zhai, and beats 6s.
        [loss-difference] Whoever is wrong loses the difference in dice. If the bid is exact, everyone but the bidder loses one.
        [lives] You keep your dice, and have { lives }. Whoever is wrong loses one.
        [double-yes] Double! (劈) is Liar! for twice the stake.
        [anyone-calls-exact] Anyone may call { exact-call }, out of turn too. Only the next player may call Liar!
       *[palifico-open] In a palifico round, a player with one die may change the face, unless they opened.
    }
hint-standing = Chance that { $bid } is true
hint-yours = If you bid { $bid }
hint-exact = Exactly that many: { $chance }
# $yours and $theirs are worded: “2 lives”.
hint-double = If true, Double! costs you { $yours }. If not, it costs the bidder { $theirs }.
# $yours (float), $theirs (float)
hint-average = On average, Liar! costs you { NUMBER($yours, minimumFractionDigits: 1) } dice, and the bidder { NUMBER($theirs, minimumFractionDigits: 1) }.
# All three are numbers of dice: yours that count, those still needed, and those you cannot see.
hint-held =
    { $outlook ->
        [enough] You hold { $held }: enough.
        [needed] You hold { $held }, and need { $n } of { $hidden } hidden.
       *[impossible] You hold { $held }, with only { $hidden } hidden.
    }
hint-spoken = { $claim }: { $chance }. { $reason }
hint-spoken-exact = { $claim }: { $chance }. { $reason } { $exact }.
coach-name = Coach
coach-why = Why?
noted-said = { $name }: “{ $remark }”

## Friends on the same dice, at a reveal

friends-by-now = In their game
# Beside a friend’s name, in place of “3 dice”.
friend-out = out
friend-won = won
# More friends, after those named. Also the last of a list of names.
friends-others = { $n } others
# $dice is worded: “3 dice”.
friends-about = about { $dice }
friend-spoken = { $name }: { $had }
friends-spoken = By now, { $friends }.

## Replays

replay-view = Whose dice to show
replay-all = All cups open
# Show the game as that player saw it.
replay-seat =
    { PERSON($name) ->
        [you] As you
       *[other] As { $name }
    }
# $move is a whole sentence.
replay-next = Up next: { $move }
# $name is a computer player. The counts are how many dice each player had.
replay-saw = { $name } saw { DICE($dice) }, the counts and the bids.
replay-saw-past = { $name } saw { DICE($dice) }, the bids and past rounds.
replay-choosing = Chance of choosing:
replay-back = Step back
replay-forward = Step forward
replay-last-call = Previous call
replay-next-call = Next call
# A small button, which shows that the dice were fair.
replay-prove = Fair?
proof-question = Does the computer cheat?
proof-answer = No. It never sees a hidden die.
proof-handed = The computer sees its own dice, the dice counts and this round’s bids.
proof-reads = Master also learns from this game’s lifted cups, then forgets.
proof-learns =
    { $n ->
        [one] { $names } also learns from this game’s lifted cups.
       *[other] { $names } also learn from this game’s lifted cups.
    }
proof-remembers =
    { $n ->
        [one] { $names } also learns from lifted cups, in earlier games too.
       *[other] { $names } also learn from lifted cups, in earlier games too.
    }
# $option is a move.
proof-swayed = Without those rounds, the likeliest was { $option }, at { $chance }.
replay-dice = Check the dice
proof-seed = This seed fixed every die in advance:
# Leave what is between the quotation marks as it is.
proof-formula = A die comes from the SHA-256 of “liarsdice/seed/round/seat/slot”, counting seats and slots from 0:
proof-worked = Its remainder by 6, plus 1, is the die: { $die }.
proof-live-question = Could anyone fix the dice?
proof-live-answer = No. Each cup mixes every device’s secrets. This one checked every cup and move.
proof-live-shared = Not at the table: every device there checked each cup. Only they know that the secrets were fixed in advance.
proof-live-commitment =
    { PERSON($name) ->
        [you] Before the game, you gave the end of a hash chain:
       *[other] Before the game, { $name } gave the end of a hash chain:
    }
# A link of the hash chain, not an address.
proof-live-link = This call showed link { $n }. The first half of the second line’s SHA-256 is the link before:
proof-live-mix = All seats’ previous links are mixed, so nobody knew their dice early:
proof-live-formula = A die comes from the SHA-256 of mix, link, seat and die number, from 0:
