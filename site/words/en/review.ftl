### The review

title = Review
luck = Luck
# A verdict on the skill score, from low to high.
band =
    { $band ->
        [0] Plenty to learn here.
        [1] Decent play.
        [2] Well played.
       *[3] Superb.
    }
no-choice = You had no choice to make.
# Under the score.
out-of = Skill, of 100
meaning = What the scores mean
about-skill = Skill falls from 100 by what your moves gave away: one mistake can outweigh several slips.
about-luck =
    { $luck ->
        [good] Luck saved you about { luck-worth }.
        [bad] Luck cost you about { luck-worth }.
       *[even] Your luck was even.
    }
luck-worth =
    { $stake ->
        [lives] { lives }
       *[dice]
            { $n ->
                [one] { $n } die
               *[other] { $n } dice
            }
    }
unchecked = Rough estimates, under these rules.
chances = Your chance to win
graph = Your chance began at { $start } and peaked at { $peak }.
axis = Round
# $kind (str)
key =
    { $kind ->
        [mistake]
            { $n ->
                [one] { $n } mistake
               *[other] { $n } mistakes
            }
        [luck-good]
            { $n ->
                [one] { $n } lucky round
               *[other] { $n } lucky rounds
            }
       *[luck-bad]
            { $n ->
                [one] { $n } unlucky round
               *[other] { $n } unlucky rounds
            }
    }
moves = Your moves
swing =
    { $luck ->
        [good] Lucky round.
       *[bad] Unlucky round.
    }
round-end = End of round { $number }
# A small tag on a move: about 12 letters. [cornered] had no good move, and [forced] no other.
# $grade (str)
grade =
    { $grade ->
        [mistake] Mistake
        [slip] Slip
        [good] Good
        [bluff] Good bluff
        [unlucky] Unlucky
        [cornered] Cornered
       *[forced] Forced
    }
kind-costliest = Your costliest mistake
kind =
    { $grade ->
        [mistake] A mistake
        [slip] A small slip
        [good] A good move
        [bluff] A good bluff
        [unlucky] Right move, bad luck
        [cornered] No good move
       *[forced] The only move
    }
why = See why
where = Round { $round } · move { $number } of { $moves }
previous = Your previous move
next = Your next move
# In [call], the call’s own mark ends the sentence.
played =
    { $kind ->
        [bid]
            { PERSON($name) ->
                [you] You bid { $move }.
               *[other] { $name } bid { $move }.
            }
        [call]
            { PERSON($name) ->
                [you] You called { $move }
               *[other] { $name } called { $move }
            }
       *[pass]
            { PERSON($name) ->
                [you] You passed.
               *[other] { $name } passed.
            }
    }
find = Can you find a better move?
# A button, which shows the answer.
answer = Answer
next-mistake = Next mistake
to-mistakes =
    { $n ->
        [one] Your mistake
       *[other] Your mistakes
    }
under = What happened
# $found is worded as a bid, or is `none`.
truth = The table held { $found }.
truth-zhai = Without wilds, the table held { $found }.
none = no { face-plural }
ended = The round ended on { $bid }.
assumes = Chances are estimates against these opponents, from only what you could see. People are expected to play well.
menu-daily-result = Result
