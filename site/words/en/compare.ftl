### The comparison

# In this file $name may be `compare-your-friend`.
title = You and { $name }
not-today = The daily of { $day }.
# $mine and $theirs are places.
by-place = You came { $mine }, { $name } { $theirs }.
both = You both came { $place }.
outcome =
    { $outcome ->
        [won] You did better
        [lost] { CAPITAL($name) } did better
       *[tie] Level with { $name }
    }
alike = Every move was the same.
# Where the two games first differ.
split = You split here, in round { $number }
# Follows a percentage: the chance to win.
to-win = to win
replaying = Replaying…
play-first = Their moves stay hidden until you have played.
round = Round
first-rounds =
    { $n ->
        [one] { $n }
       *[other] 1–{ $n }
    }
one-round = { $n }
# $had is worded: “3 dice”.
same = Both the same: { $had }
why = Study the split
# Replay your game, or your friend’s.
mine = Replay yours
theirs = Replay theirs
reply = Send yours back
to-group = See the group
skill = Skill { $skill }
working = Working out skill…
