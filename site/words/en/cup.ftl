### Just a cup

# $state (str)
prompt =
    { $state ->
        [unrolled] Shake, or tap to roll
        [down] Hold here to peek
       *[out] No dice left
    }
roll = Roll
lift = Lift the cup
# The cup.
lower = Put it down
is-down = The cup is down.
# $stock (str)
drop =
    { $stock ->
        [lives] Lose a life
       *[dice] Drop a die
    }
# $stock (str)
regain =
    { $stock ->
        [lives] Take a life back
       *[dice] Take a die back
    }
next-roll =
    { $n ->
        [one] Next roll: { $n } die.
       *[other] Next roll: { $n } dice.
    }
no-next-roll = No dice left to roll.
# A button: start again with them all.
# $stock (str)
new =
    { $stock ->
        [lives] All lives
       *[dice] All five dice
    }
wild =
    { FACE($face) ->
        [star] Stars are wild
       *[other] 1s are wild
    }
faces = Face to count
choose = Choose a face to count
# $found is worded as a bid.
counted = { CAPITAL($found) }
none = No { face-plural }
rolls =
    { $n ->
        [one] Rolled once.
       *[other] Rolled { $n } times.
    }
# $unit (str)
ago =
    { $unit ->
        [seconds]
            { $n ->
                [one] Last roll { $n } second ago.
               *[other] Last roll { $n } seconds ago.
            }
        [minutes]
            { $n ->
                [one] Last roll { $n } minute ago.
               *[other] Last roll { $n } minutes ago.
            }
        [hours]
            { $n ->
                [one] Last roll { $n } hour ago.
               *[other] Last roll { $n } hours ago.
            }
       *[days]
            { $n ->
                [one] Last roll { $n } day ago.
               *[other] Last roll { $n } days ago.
            }
    }
