### The coach

advice = Best move: { $action } (chance to win about { $chance })

## The card that sets two moves side by side

reasons-hand = Your dice: { DICE($dice) }
reasons-hidden = Your dice, and { $n } hidden
# $others lists the other players’ lives, as numbers.
# $hidden (int), $others (Value)
reasons-hidden-lives =
    { $others ->
        [one] Your dice, and { $hidden } hidden. You have { lives }. The other player has { $others }.
       *[other] Your dice, and { $hidden } hidden. You have { lives }. The others have { $others }.
    }
# Under “you win the game”. $opponents lists levels, regulars or `reasons-sound`.
reasons-against = against { $opponents }
# Opponents who play well and have no habits.
reasons-sound = sound play
reasons-about = { $bid }
reasons-about-exact = exactly { $bid }
# $percent (float)
reasons-percent = { PERCENT(NUMBER($percent, minimumFractionDigits: 1)) }
reasons-role-yours = Your move

## The reasons. Each names the moves, since the coach says them without the card.
## $move, $other, $better and $worse are each a bid or a call: “four 5s”, “Liar!”, “Pass”. Quote them,
## or use FORM, so that no verb need agree. $ours is a chance, such as “62%”, that belongs to
## $better, and $theirs belongs to $worse. $standing is the bid to beat, and $exact the exact call.

why-forced = { CAPITAL($move) } is the only move.
why-close = { CAPITAL($move) } and { $other } are close.
# What losing a round takes. The plurals are for games in which it may be one or several.
# $cost (str)
cost =
    { $cost ->
        [die] a die
        [life] a life
        [dice] dice
       *[lives] lives
    }
# $holds is the chance that the better bid is true, and $right that the better call is.
# $form (str), $cost (str)
why-reason =
    { $why ->
        [cornered]
            { $form ->
               *[any] Even the safest move costs { cost } { $ours } of the time.
            }
        [likelier]
            { $form ->
               *[any] { CAPITAL($better) } is likelier than { $worse }: { $ours } against { $theirs }.
            }
        [seldom-called]
            { $form ->
               *[any] { CAPITAL($better) } is called less often than { $worse }: { $ours } against { $theirs }.
            }
        [unpinned]
            { $form ->
               *[any] { CAPITAL($worse) } meets a right { $exact } more often than { $better }: { $theirs } against { $ours }.
            }
        [safer]
            { $form ->
                [impossible] Your dice rule out { $standing }, so { $better } cannot fail. { CAPITAL($worse) } can.
                [certain] You hold { $standing }, so { $worse } must fail. { CAPITAL($better) } has a chance.
                [cornered] { CAPITAL($better) } is less likely to cost { cost } than { $worse }: { $ours } against { $theirs }.
                [bid-bid] { CAPITAL($better) } loses { cost } at once less often than { $worse }: { $ours } against { $theirs }.
                [bid-liar] { CAPITAL($worse) } fails { $theirs } of the time. { CAPITAL($better) } is safer, and { $holds } likely.
                [bluff-liar] { CAPITAL($worse) } fails { $theirs } of the time, but { $better } is caught only { $ours } of the time.
                [bid-exact] Needing exactly { $standing }, { $worse } fails more often than { $better }: { $theirs } against { $ours }.
                [liar-bid] { CAPITAL($better) } is less likely to cost { cost } than { $worse }: { $ours } against { $theirs }.
                [liar-exact] Needing exactly { $standing }, { $worse } fails { $theirs } of the time, and Liar! { $ours }.
                [exact-bid] { CAPITAL($better) } is less likely to cost { cost } than { $worse }: { $ours } against { $theirs }.
                [exact-liar] The bid is exact { $right } of the time, so { $better } beats Liar!
                [pass-liar] { CAPITAL($worse) } fails { $theirs } of the time. Passing cannot.
               *[pass-exact] { CAPITAL($worse) } fails { $theirs } of the time. Passing cannot.
            }
        [tempts]
            { $form ->
               *[any] { CAPITAL($better) } draws more wrong calls than { $worse }: { $ours } against { $theirs }.
            }
        [stays-away]
            { $form ->
               *[any] Your turn comes back less often after { $better } than { $worse }: { $ours } against { $theirs }.
            }
        [squeezes]
            { $form ->
                [any] { CAPITAL($better) } leaves them less room than { $worse }: their safest raise is { $ours } likely, not { $theirs }.
               *[none] { CAPITAL($better) } leaves them no raise. { CAPITAL($worse) } leaves one that is { $theirs } likely.
            }
        [keeps-low]
            { $form ->
               *[any] { CAPITAL($better) } leaves you more room later than { $worse }: the safest raise is { $ours } likely, not { $theirs }.
            }
        [settles]
            { $form ->
               *[any] { CAPITAL($better) } fails { $ours } of the time. { CAPITAL($worse) } risks { cost } or a harder turn: { $theirs }.
            }
        [seizes]
            { $form ->
               *[any] { CAPITAL($better) } is right { $ours } of the time. Passing wastes that.
            }
        [prize]
            { $form ->
                [spot-on] Spot On! has a { $right } chance to cost everyone else { cost }.
                [calza] Calza! has a { $right } chance to win a die back.
               *[any] When it works, { $better } wins more games than { $worse }: { $ours } against { $theirs }.
            }
        [target]
            { $form ->
                [next] { CAPITAL($better) } aims better: you win { $ours } if the next player loses { cost }, { $theirs } if the bidder does.
               *[bidder] Liar! aims better: you win { $ours } if the bidder loses { cost }, { $theirs } if the next player does.
            }
        [wins]
            { $form ->
               *[any] { CAPITAL($better) } wins more games than { $worse }: { $ours } against { $theirs }.
            }
       *[affordable]
            { $form ->
               *[any] It is less likely, but caught only { $ours } of the time.
            }
    }
# $toll (float), $beside (float)
why-costs-less =
    { $stake ->
        [lives] On average, { $better } costs you fewer lives at once than { $worse }: { tolls }.
       *[dice] On average, { $better } costs you fewer dice at once than { $worse }: { tolls }.
    }
# $toll (float), $beside (float)
why-takes-more =
    { $stake ->
        [lives] On average, { $better } takes more of their lives at once than { $worse }: { tolls }.
       *[dice] On average, { $better } takes more of their dice at once than { $worse }: { tolls }.
    }
# $toll (float), $beside (float)
tolls = { NUMBER($toll, minimumFractionDigits: 2) } against { NUMBER($beside, minimumFractionDigits: 2) }
why-hides = { CAPITAL($worse) } gives your dice away; { $better } hides them.
# $times is how often the others have bid the face.
why-bids =
    { $times ->
        [0] Nobody else has bid { face-plural }, so { $bid } is { $ours } likely, not { $theirs }.
       *[other] After the bidding on { face-plural }, { $bid } is { $ours } likely, not { $theirs }.
    }
why-reading = Given the bids, { $bid } is { $read } likely, not { $plain }.
# How many of your own dice count for each bid.
# $held (int)
why-held =
    { $fewer ->
        [0] You hold { SPELL($held) } towards { $better }, none towards { $worse }.
       *[other] You hold { SPELL($held) } towards { $better }, only { SPELL($fewer) } towards { $worse }.
    }
