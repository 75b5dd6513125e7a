### The analysis board

facts = { $rules }, { $total } dice.
# $counts lists their dice, or their lives if the sentence before gave yours.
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
guide = Your chance to win. Tap a move.
guide-tried = Your chance to win. Tap again to follow it.
# Heads the choice of opponents.
against = Against
opponents = { CAPITAL($opponents) }
# The opponents that the link named.
opponents-given = { CAPITAL($opponents) }, as linked
grid = Bids, by quantity and face
face = { face-plural }
move = { CAPITAL($move) }: { $chance } to win.
move-best = { CAPITAL($move) }: { $chance } to win, the best move.
move-mix = Master chooses it { $share } of the time.
mix-always = ★ Best move. { CAPITAL($move) } is Master’s only choice.
# $moves is a list of `mix-move`, and $share a percentage.
mix-all = ★ Best move. Bars show Master’s choices: { $moves }.
mix-most = ★ Best move. Bars show Master’s choices, led by { $moves }.
mix-move = { $move } ({ $share })
zhai-rows = { zhai-mark }: zhai, so 1s are not wild.
higher = Higher bids
why = Why
versus = Compare with
option = { CAPITAL($move) } ({ $chance })
# Heads that player’s likely replies to the bid. $name may be `you`.
next = { $name } answers { $bid }
spoken = { $heading }.
replies = Tap to follow one.
unlikely = unlikely
other-replies = Other bids
called =
    { PERSON($name) ->
        [you] You call { $call } on { $bid }
       *[other] { $name } calls { $call } on { $bid }
    }
# What follows a call. $left is what you would have: “4 dice”.
# $count (int)
ending-on =
    { $case ->
        [right] If right: { $left }, { $chance } to win.
        [wrong] If wrong: { $left }, { $chance }.
       *[count] If the count is { $count }: { $left }, { $chance } to win.
    }
# $count (int)
ending-won =
    { $case ->
        [right] If right: you win.
        [wrong] If wrong: you win.
       *[count] If the count is { $count }: you win.
    }
# $count (int)
ending-out =
    { $case ->
        [right] If right: you are out.
        [wrong] If wrong: you are out.
       *[count] If the count is { $count }: you are out.
    }
cups = What the bids suggest
# Read aloud before the figure that ignores the bids.
cups-plain = by the plain odds,
cups-note = Average dice per face, with wilds. Small figures ignore the bids.
# $average (float)
decimal = { NUMBER($average, minimumFractionDigits: 1) }
share = Share this position
about = Estimates, if you play like Master. For people, choose sound play.
# $changes is a list of `house-change`.
house = Estimates are unchecked with { $changes }.
house-change = “{ $option }: { $value }”
# Read aloud, for the buttons that step through the moves.
tools = Along the line
earlier = Take back a move
later = Forward a move
edit = Edit
play = Play from here

## Playing on from a position

play-title = Play from here
play-round = Round { $number } · not counted
play-won = You won
play-place = You came { $place }
play-over = This game is not counted.
play-again = Deal it again
play-back = Back to the board

## Setting up

setup-title = Set up a position
setup-type = Type it, or tap it in
# The board must be able to read this, by the words under “What may be typed”.
setup-placeholder = 3 players, I have 1 2 4 4 6, the bid is six 4s
setup-example = Example
setup-order = In turn order. You are player 1.
setup-bidder = { no-out-of-turn }
# Read aloud. $name may be `you` in both variants.
setup-fewer =
    { $stake ->
        [lives]
            { PERSON($name) ->
                [you] One life fewer for you
               *[other] One life fewer for { $name }
            }
       *[dice] One die fewer for { $name }
    }
setup-more =
    { $stake ->
        [lives]
            { PERSON($name) ->
                [you] One life more for you
               *[other] One life more for { $name }
            }
       *[dice] One die more for { $name }
    }
setup-hand = Your dice
setup-no-dice = Tap a face for each die.
setup-hold = Add a { face-single } to your dice
setup-drop = Remove a { face-single } from your dice
setup-bids = Bids so far
setup-no-bids = None yet, so you open.
setup-add = Add the bid { $bid }
setup-added = Added { $bid }.
setup-undo = Undo bid
setup-how = Set how many, then tap a face.
setup-analyse = Analyse
setup-check = Check it, then Analyse.

## What may be typed: spellings, with commas between. Case, accents, spaces, hyphens and
## apostrophes do not matter. English and the notation are read too, so list only what your language
## adds, or else repeat an English word. `typed.txt`, beside this file, holds examples for the tests.

# Every form of a number up to 30, such as “un, uno, una”.
typed-number =
    { $n ->
        [2] two, pair of, a pair of
       *[other] { spelt }
    }
# What may stand between a bid's quantity and its face, such as “mal” or “个”.
typed-times = x
# What may follow a face in figures, as in “four 5s”.
typed-plural = s
# `yes` if a bid may be just two numbers, as “trois cinq” is, and otherwise `no`. Do not translate.
typed-pairs = no
# Each face in the singular and the plural, and its nicknames.
typed-face =
    { $face ->
        [1] one, ones, ace, aces, star, stars
        [2] two, twos, deuce, deuces
        [3] three, threes
        [4] four, fours
        [5] five, fives
       *[6] six, sixes
    }
# One die of each face, as in the hand “star 2 4 4 5”: singulars only.
typed-die =
    { $face ->
        [1] ace, star
        [2] deuce
        [3] three
        [4] four
        [5] five
       *[6] six
    }
# What may stand before one die of a hand, and is not a number: “two 1s and a 3”.
typed-article = a, an
# A table of $n players, said in a way of its own.
typed-seats =
    { $n ->
        [2] heads up, 1v1, one on one, duel
        [3] three handed
        [4] four handed
        [5] five handed
       *[6] six handed
    }
# What may follow a bid, to say that 1s are not wild in it, or that they are again.
typed-zhai = z, zhai, 斋
typed-fei = fei, 飞
# Names below that are also everyday words. They count only before the bids, at a clause's start.
typed-everyday = bluff, call my bluff
# $preset (str)
typed-rules =
    { $preset ->
        [wild-ones] wild ones, wild 1s, wild aces, ones wild, 1s wild, aces wild, ones are wild, 1s are wild, aces are wild, ones were wild, 1s were wild
        [spot-on] spot on, spot on rules
        [dudo] dudo, perudo, cacho, dudo rules
        [perudo] perudo by the book
        [bluff] bluff, bluff rules, rules bluff, playing bluff, call my bluff
        [dahua] dahua, dahua rules, chinese dice, 大话骰, 吹牛
        [liars-bar] liars bar, liar bar
       *[pub] pub, the pub rules
    }
typed-call =
    { $call ->
        [liar] liar, lair, a liar, dudo, 开
        [spot-on] spot on
        [calza] calza
        [double] double, doubled, doubles, 劈
       *[pass] pass, passed, passes
    }
# The other words of a position. Any word that is not listed is taken for a player's name.
# [ordinary] ones are passed over. The rest are read in these phrases, where MINE is “I bid”
# with no word for “I”, and RIVAL may stand for a NAME:
#   HAND 1 2 4 4 6 · NAME or SELF, SAID, a bid · MINE a bid · NAME HAS a bid SAID · NAME CALLED
#   STANDING or RIVAL, a bid · BIDS a list of bids · NAME HAS 4 DICE · COUNTS 5, 4, 3
#   LIVES 3, 1, 2 · PLAYERS 3
#   5 DICE EACH · EACH 5 DICE · 15 DICE TOTAL · TOTAL 15 DICE · 3 PLAYERS · 2 OPPONENTS
# $kind (str)
typed-word =
    { $kind ->
        [ordinary] the, is, was, are, were, be, been, it, its, this, that, there, theres, here, we, weve, us, our, im, id, ill, of, to, at, in, on, for, from, by, with, as, up, down, left, only, just, still, also, now, so, ok, okay, well, or, first, last, next, again, about, what, should, would, could, can, might, may, must, will, maybe, perhaps, probably, do, did, am, open, call, raise, good, better, best, think, thinking, move, please, rules, rule, game, round, turn, position, playing, played, play, cup, under, liars dice, liar dice, the pub, a pub
        [and] and, then
        [self] i, ive, me, my, you, your
        [rival] my opponent, the opponent, the other player, previous player, the previous player, the last player, the player before me, the person before me, the one before me, the guy before me
        [hand] i have, i had, i hold, i held, i got, ive got, i have got, i rolled, i threw, you have, hand, my hand, my roll, my dice, your dice, im holding, i am holding
        [has] has, have, had, holds
        [said] bid, bet, said, says, opened, opened with, raised, raised to, went, then bid, then said, then went
        [mine] my bid was
        [called] called, calls, challenged
        [standing] the bid is, the bid was, bid is, bid was, current bid, current bid is, the current bid is, last bid, last bid was, the last bid was, now the bid is, were at, we are at, the bid is at, the bid stands at, the bid is up to, he bids, she bids
        [bids] bids, the bids are, the bids were
        [dice] dice, die
        [counts] counts, cups
        [lives] lives, life
        [each] each, apiece
        [total] total, in total, in all, in play, on the table
        [players] players, player, people, of us, we are
        [opponents] opponents, opponent, others, other players, friends
       *[palifico] palifico
    }

## Why a typed position has to be checked

unclear-word = “{ $word }” was not understood.
unclear-who = Who bid what?
unclear-counts = Who has how many dice?
unclear-lives = Who has how many lives?
unclear-hand = Which dice are yours?

## Why a position is impossible

no-long = Use at most { $most } characters.
no-bid = “{ $word }” is not a bid, like 4x5 or four 5s.
no-parts = Write it like this: { setup-placeholder }.
# “easy,hard” is part of an address, and stays in English.
no-opponents = “{ $names }” does not fit. Give one level, or one each: easy,hard.
no-seats = A table has two to six players, not { $n }.
no-hand = Add your dice first.
no-empty-cup = Leave out players with no dice.
no-full-hand =
    { $n ->
        [one] These rules allow one die each, not { $count }.
       *[other] These rules allow { $n } dice each, not { $count }.
    }
no-hand-size =
    { $n ->
        [one] You gave one die, but your count is { $count }.
       *[other] You gave { $n } dice, but your count is { $count }.
    }
no-lives-rules = These rules have no lives.
no-lives-seats = Give the lives of each of the { $n } players.
no-lives-left = Leave out players with no lives.
no-full-lives = These rules allow { lives } each, not { $count }.
no-lost-dice =
    { $n ->
        [one] With lives, everyone keeps their die.
       *[other] With lives, everyone keeps { $n } dice.
    }
no-zhai = These rules have no zhai.
no-face = A die has no { $face }.
no-palifico-rules = These rules have no palifico round.
no-palifico-table = Palifico needs three players, one with a single die.
no-quantity = Bid 1 to { $total } dice, not { $n }.
no-out-of-turn = Out of turn, only call or pass.
no-liar-out-of-turn = Out of turn, only make the exact call or pass.
no-low-opening = { CAPITAL($bid) } is too low to open. Try { $least }.
no-open-ones = The first bid may not be on 1s.
no-palifico-face = { CAPITAL($bid) } cannot follow { $standing }: palifico fixes the face.
no-palifico-open = { CAPITAL($bid) } cannot follow { $standing }: only a player with one die, who did not open, may change the face.
no-fei = { CAPITAL($bid) } cannot follow { $standing }: leaving zhai takes twice as many.
no-lower = { CAPITAL($bid) } is not higher than { $standing }. The least raise on { face-plural } is { $least }.
no-top = { CAPITAL($bid) } is not higher than { $standing }, and no bid on { face-plural } is.
no-opening-call = Nothing to call yet.
no-pass = On their turn, a player cannot pass.
no-such-call = These rules have no { $call } call.
no-calza = No Calza! in palifico, or with two players.
no-ended = { $call } ends the round.
