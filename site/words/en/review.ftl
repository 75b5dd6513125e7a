### The review

title = Review
luck = Luck
band =
    { $band ->
        [0] Plenty to learn here.
        [1] Decent play.
        [2] Well played.
       *[3] Superb.
    }
no-choice = You had no choice to make in this game.
out-of = Skill, of 100
meaning = What the scores mean
about-skill = Skill is 100 if every move is a good one. It falls with how much your moves gave away, not with how many did, so one bad mistake can cost more than several slips.
about-grades = A mistake or a slip lowered your chance to win, going by what you could see. A lucky or unlucky round is one that came out against the odds.
about-luck =
    { $luck ->
        [good]
            { $n ->
                [one] The cups fell your way: your bids and calls came off more often than the odds said, by about { $n } die.
               *[other] The cups fell your way: your bids and calls came off more often than the odds said, by about { $n } dice.
            }
        [bad]
            { $n ->
                [one] The cups fell against you: your bids and calls came off less often than the odds said, by about { $n } die.
               *[other] The cups fell against you: your bids and calls came off less often than the odds said, by about { $n } dice.
            }
       *[even] Your bids and calls came off about as often as the odds said.
    }
unchecked = These estimates have not been checked under your house rules, so take them as a rough guide.
chances = Your chance to win
graph = Your chance to win began at { $start }, and was at best { $peak } before the last call.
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
        [good] It came off against the odds.
       *[bad] It lost a die against the odds.
    }
round-end = The end of round { $number }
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
find = There was a better move here. Can you find it?
answer = Answer
next-mistake = Next mistake
to-mistakes =
    { $n ->
        [one] Your mistake
       *[other] Your mistakes
    }
under = What happened (the grade ignores it)
truth = The table held { $found }.
none = no { face-plural }
ended = The round ended on { $bid }.
assumes = Chances are estimates, made only from what you could see. They are against the computer players who were there, and expect good play from people.
menu-daily-result = Result
