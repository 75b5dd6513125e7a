### The analysis board

facts = { $rules }, { $total } dice.
others =
    { $n ->
        [one] The other player has { $counts }.
       *[other] The others have { $counts }.
    }
palifico = Palifico round.
plain = 1s are not wild.
steps = The round so far
step-yours = ?
question-open = You open the round
question-turn = Your move after { $bid }
question-asked = Call { $bid }, or pass?
best = After { $bid }, your best move is { $move }.
best-opening = Your best opening is { $move }.
guide = Your chance to win. Tap a move to try it.
guide-tried = Your chance to win. Tap again for what follows.
against = Against
opponents = { CAPITAL($opponents) }
opponents-given = { CAPITAL($opponents) }, as linked
grid = Bids, by quantity and face
face = { face-plural }
move = { CAPITAL($move) }: { $chance } to win.
move-best = { CAPITAL($move) }: { $chance } to win, the best move.
move-mix = Master chooses it { $share } of the time.
mix-always = ★ is the best move. The bar is how often Master chooses a move: here, always { $move }.
mix-all = ★ is the best move. The bars are how often Master chooses each: { $moves }.
mix-most = ★ is the best move. The bars are how often Master chooses each, led by { $moves }.
mix-move = { $move } ({ $share })
higher = Higher bids
why = Why
versus = Compare with
option = { CAPITAL($move) } ({ $chance })
next = { $name } answers { $bid }
spoken = { $heading }.
replies = How likely each answer is. Tap one to follow it.
unlikely = unlikely
other-replies = Other bids
called =
    { PERSON($name) ->
        [you] You call { $call } on { $bid }
       *[other] { $name } calls { $call } on { $bid }
    }
ending-on =
    { $verdict ->
        [right]
            { $n ->
                [one] If the call is right, you have one die, and your chance to win is { $chance }.
               *[other] If the call is right, you have { $n } dice, and your chance to win is { $chance }.
            }
       *[wrong]
            { $n ->
                [one] If it is wrong, you have one die, and your chance is { $chance }.
               *[other] If it is wrong, you have { $n } dice, and your chance is { $chance }.
            }
    }
ending-won =
    { $verdict ->
        [right] If the call is right, you win the game.
       *[wrong] If it is wrong, you win the game.
    }
ending-out =
    { $verdict ->
        [right] If the call is right, you are out.
       *[wrong] If it is wrong, you are out.
    }
cups = What the bids suggest
cups-plain = by the plain odds,
cups-note = How many of each player’s dice count for each face on average, any wild 1s included: first as their bids suggest, and below that by the plain odds.
# $average (float)
decimal = { NUMBER($average, minimumFractionDigits: 1) }
share = A link to this position
about = Chances are estimates from your dice and the bids, if you play like Master from here on. Sound play stands for people, and for anyone you don’t know.
house = These house rules differ from Wild 1s in { $changes }. The estimates have been checked only for the four standard games.
house-change = “{ $option }: { $value }”
tools = Along the line
earlier = Take back a move
later = Forward a move
edit = Edit
play = Play from here
# $kind (str)
typed-word =
    { $kind ->
        [ordinary] a, an, the, is, was, are, were, be, been, it, its, this, that, there, theres, here, we, weve, us, our, im, id, ill, of, to, at, in, on, for, from, by, with, as, up, down, left, only, just, still, also, now, so, ok, okay, well, or, first, last, next, again, about, what, should, would, could, can, might, may, must, will, maybe, perhaps, probably, do, did, am, open, call, raise, good, better, best, think, thinking, move, please, rules, rule, game, round, turn, position, playing, played, play, cup, under, liars dice, liar dice, the pub, a pub
        [and] and, then
        [self] i, ive, me, my, you, your
        [hand] i have, i had, i hold, i held, i got, ive got, i have got, i rolled, i threw, you have, hand, my hand, my roll, my dice, your dice
        [has] has, have, had, holds
        [said] bid, bet, said, says, opened, opened with, raised, raised to, went, then bid, then said, then went
        [called] called, calls, challenged
        [standing] the bid is, the bid was, bid is, bid was, current bid, current bid is, the current bid is, last bid, last bid was, the last bid was, now the bid is
        [bids] bids, the bids are, the bids were
        [dice] dice, die
        [counts] counts, cups
        [each] each, apiece
        [total] total, in total, in all, in play, on the table
        [players] players, player, people, of us
        [opponents] opponents, opponent, others, other players, friends
        [duel] heads up, 1v1, one on one, duel
       *[palifico] palifico
    }

## Playing on from a position

play-title = Play from here
play-round = Round { $number } · not counted
play-won = You won
play-place = You came { $place }
play-over = This game counts for nothing: it is in neither your statistics nor your history.
play-again = Deal it again
play-back = Back to the board

## Setting up

setup-title = Set up a position
setup-type = Type or paste one, or tap it in below
setup-placeholder = 3 players, I have 1 2 4 4 6, the bid is six 4s
setup-example = Example
setup-order = Those still in, in turn order. You are player 1.
setup-bidder = Unless that is the player just before you, you may only call or pass.
setup-fewer = One die fewer for { $name }
setup-more = One die more for { $name }
setup-hand = Your dice
setup-no-dice = Tap a face for each of your dice.
setup-hold = Add a { $face } to your dice
setup-drop = Remove a { $face } from your dice
setup-bids = Bids so far
setup-no-bids = None yet, so you open.
setup-add = Add the bid { $bid }
setup-added = Added { $bid }.
setup-undo = Undo bid
setup-how = For each bid, set how many, then tap its face. End with the bid that you must answer.
setup-analyse = Analyse
setup-check = Check the set-up, then press Analyse.

## What may be typed: spellings, with commas between. Case, spaces and hyphens do not matter.

# What may follow a face in figures, as in “four 5s”.
typed-plural = s
typed-face =
    { $face ->
        [1] one, ones, ace, aces
        [2] two, twos, deuce, deuces
        [3] three, threes
        [4] four, fours
        [5] five, fives
       *[6] six, sixes
    }
# $preset (str)
typed-rules =
    { $preset ->
        [wild-ones] wild ones, wild 1s, wild aces, ones wild, 1s wild, aces wild, ones are wild, 1s are wild, aces are wild, ones were wild, 1s were wild
        [spot-on] spot on, spot on rules
        [dudo] dudo, perudo, dudo rules
       *[pub] pub, the pub rules
    }
typed-call =
    { $call ->
        [liar] liar, lair, a liar, dudo
        [spot-on] spot on
        [calza] calza
       *[pass] pass, passed, passes
    }

## Why a typed position has to be checked

unclear-word = “{ $word }” was not understood.
unclear-who = It is not clear who bid what.
unclear-counts = It is not clear who has how many dice.
unclear-hand = It is not clear which dice are yours.

## Why a position is impossible

no-long = That is too long: a position has at most { $most } characters.
no-bid = “{ $word }” is not a bid. Write one like 4x5, or four 5s.
no-parts = Say how many players there are, your dice and the bids, like this: 3 players, I have 1 2 4 4 6, the bid is six 4s.
no-opponents = “{ $names }” does not name this table’s opponents. Give one level for them all, or one for each, like this: easy,hard.
no-seats = A table has two to six players, and this one has { $n }.
no-hand = You have no dice yet. Tap a face for each one.
no-empty-cup = A player with no dice is out, so leave them out of the counts.
no-full-hand =
    { $n ->
        [one] Under these rules nobody has more than one die, so { $count } is too many.
       *[other] Under these rules nobody has more than { $n } dice, so { $count } is too many.
    }
no-hand-size =
    { $n ->
        [one] You gave one die of your own, but the counts give the player to move { $count }.
       *[other] You gave { $n } dice of your own, but the counts give the player to move { $count }.
    }
no-face = A die has no { $face }: its faces run from 1 to 6.
no-palifico-rules = These rules have no palifico round.
no-palifico-table = A palifico round needs three or more players, and one of them with a single die.
no-quantity = With { $total } dice on the table, a bid is for 1 to { $total } of them, and cannot be for { $n }.
no-out-of-turn = Out of turn, a player can only call or pass.
no-open-ones = Under these rules, the first bid may not be on 1s.
no-palifico-face = { CAPITAL($bid) } cannot follow { $standing }: nobody may change the face in a palifico round.
no-lower = { CAPITAL($bid) } is not higher than { $standing }. The least raise on { face-plural } is { $least }.
no-top = { CAPITAL($bid) } is not higher than { $standing }, and no bid on { face-plural } is.
no-opening-call = The round must open with a bid: there is nothing to call yet.
no-pass = Only a player who is asked out of turn may pass. On their own turn, they must raise or call.
no-such-call = These rules have no { $call } call.
no-calza = Calza! is not allowed in a palifico round, or with two players left.
no-ended = { $call } ends the round, so no move can follow it.
