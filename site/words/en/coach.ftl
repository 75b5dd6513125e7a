### The coach

advice = Best move: { $action } (chance to win about { $chance })

## The card that sets two moves side by side

reasons-hand = Your dice: { $dice }
reasons-hidden = Your dice, and { $n } hidden
reasons-against = against { $opponents }
reasons-sound = sound play
reasons-about = { $bid }
reasons-about-exact = exactly { $bid }
# $percent (float)
reasons-percent = { PERCENT(NUMBER($percent, minimumFractionDigits: 1)) }
reasons-role-yours = Your move

## The reasons. Each names the moves, since the coach says them without the card.

why-forced = { CAPITAL($move) } is the only move.
why-close = Between { $move } and { $other } there is little to choose.
# $form (str)
why-reason =
    { $why ->
        [cornered]
            { $form ->
               *[any] Every move is bad here: even the safest costs you a die { $ours } of the time.
            }
        [likelier]
            { $form ->
               *[any] { CAPITAL($better) } is more likely to be true than { $worse }: { $ours } against { $theirs }.
            }
        [seldom-called]
            { $form ->
               *[any] A bid can cost you a die only if it is called, and { $better } is called less often than { $worse }: { $ours } against { $theirs }.
            }
        [unpinned]
            { $form ->
               *[any] { CAPITAL($worse) } is easier to pin down: someone calls { $exact } and is right { $theirs } of the time, against { $ours } for { $better }.
            }
        [safer]
            { $form ->
                [impossible] With your dice, there cannot be { $standing }, so calling Liar! is sure to win the round, while { $worse } takes a risk.
                [certain] Your own dice make { $standing } true, so calling Liar! is sure to cost you a die, while { $better } gives you a chance.
                [cornered] Of these two, { $better } is the lesser evil: it costs you a die { $ours } of the time, and { $worse } { $theirs } of the time.
                [bid-bid] { CAPITAL($better) } costs you a die straight away { $ours } of the time, against { $theirs } for { $worse }.
                [bid-liar] Calling Liar! costs you a die { $theirs } of the time, while you have a safer raise: { $better } is true { $holds } of the time.
                [bluff-liar] Calling Liar! costs you a die { $theirs } of the time, but bidding { $better } does so straight away only { $ours } of the time: a false bid is safe until it is called.
                [bid-exact] { CAPITAL($worse) } needs exactly { $standing }, so it costs you a die { $theirs } of the time, against { $ours } for bidding { $better }.
                [liar-bid] Calling Liar! is safer: it costs you a die { $ours } of the time, against { $theirs } for bidding { $worse }.
                [liar-exact] { CAPITAL($worse) } needs exactly { $standing }, so it costs you a die { $theirs } of the time, against { $ours } for Liar!
                [exact-bid] Calling { $better } is safer: it costs you a die { $ours } of the time, against { $theirs } for bidding { $worse }.
                [exact-liar] The bid is exactly right { $right } of the time, so { $better } is a likelier call than Liar!
                [pass-liar] Calling Liar! costs you a die { $theirs } of the time, and passing leaves that risk to someone else.
               *[pass-exact] Calling { $worse } costs you a die { $theirs } of the time, and passing leaves that risk to someone else.
            }
        [tempts]
            { $form ->
               *[any] { CAPITAL($better) } is wrongly called more often than { $worse }, { $ours } against { $theirs }, and a wrong call costs the caller a die.
            }
        [stays-away]
            { $form ->
               *[any] { CAPITAL($better) } more often spares you another, harder turn: the bidding comes back to you { $ours } of the time, against { $theirs } after { $worse }.
            }
        [squeezes]
            { $form ->
                [any] { CAPITAL($better) } leaves the next player less room: their likeliest raise is true { $ours } of the time, against { $theirs } after { $worse }.
               *[none] { CAPITAL($better) } leaves the next player no raise at all, while after { $worse } they have one that is true { $theirs } of the time.
            }
        [keeps-low]
            { $form ->
               *[any] { CAPITAL($better) } keeps the bidding low, so you have more room when it comes back: the likeliest raise on it is true { $ours } of the time, against { $theirs } for { $worse }.
            }
        [settles]
            { $form ->
               *[any] Calling { $better } settles it now, and costs you a die { $ours } of the time, while bidding { $worse } ends in a lost die or a harder turn { $theirs } of the time.
            }
        [seizes]
            { $form ->
               *[any] Calling { $better } is right { $ours } of the time, and passing lets that chance go.
            }
        [prize]
            { $form ->
                [spot-on] Spot On! is worth its risk: it is right { $right } of the time, and then every other player loses a die.
                [calza] Calza! is worth its risk: it is right { $right } of the time, and then you win a die back.
               *[any] { CAPITAL($better) } gains you more than { $worse } when it comes off: your chance to win the game becomes { $ours }, against { $theirs }.
            }
        [target]
            { $form ->
                [next] { CAPITAL($better) } puts pressure on the player whose die matters more: you win { $ours } of games if the next player loses one, but { $theirs } if the bidder does.
               *[bidder] Calling Liar! aims at the right player: you win { $ours } of games if the bidder loses a die, but { $theirs } if the next player does.
            }
        [wins]
            { $form ->
               *[any] Played on from here, { $better } wins the game more often than { $worse }: { $ours } against { $theirs }.
            }
       *[affordable]
            { $form ->
               *[any] It is the less likely bid, but it costs you a die straight away only { $ours } of the time.
            }
    }
why-hides = { CAPITAL($worse) } tells the table what you really hold, while { $better } keeps it guessing.
# $times is how often the others have bid the face.
why-bids =
    { $times ->
        [0] Nobody else has bid { face-plural }, so { $bid } is less likely than your dice alone suggest: { $ours }, not { $theirs }.
        [1]
            { $opponents ->
                [1] Your opponent has bid { face-plural }, so { $bid } is likelier than your dice alone suggest: { $ours }, not { $theirs }.
               *[other] Another player has bid { face-plural }, so { $bid } is likelier than your dice alone suggest: { $ours }, not { $theirs }.
            }
        [2]
            { $opponents ->
                [1] Your opponent has bid { face-plural } twice, so { $bid } is likelier than your dice alone suggest: { $ours }, not { $theirs }.
               *[other] The rest of the table has bid { face-plural } twice, so { $bid } is likelier than your dice alone suggest: { $ours }, not { $theirs }.
            }
       *[other]
            { $opponents ->
                [1] Your opponent has bid { face-plural } { SPELL($times) } times, so { $bid } is likelier than your dice alone suggest: { $ours }, not { $theirs }.
               *[other] The rest of the table has bid { face-plural } { SPELL($times) } times, so { $bid } is likelier than your dice alone suggest: { $ours }, not { $theirs }.
            }
    }
why-reading = Going by the bids too, { $bid } is true { $read } of the time, not { $plain }.
# $held (int)
why-held =
    { $fewer ->
        [0] Your own dice give you { SPELL($held) } towards { $better }, and none towards { $worse }.
       *[other] Your own dice give you { SPELL($held) } towards { $better }, and only { SPELL($fewer) } towards { $worse }.
    }
