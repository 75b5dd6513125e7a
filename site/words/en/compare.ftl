### The comparison

title = You and { $name }
not-today = The daily of { $day }.
by-place = You came { $mine }, { $name } { $theirs }.
both = You both came { $place }.
outcome =
    { $outcome ->
        [won] You did better
        [lost] { CAPITAL($name) } did better
       *[tie] Level with { $name }
    }
alike = Every move was the same.
split = You split here, in round { $number }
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
same = Both the same: { $had }
why = Study the split
mine = Replay yours
theirs = Replay theirs
reply = Send yours back
to-group = See the group
skill = Skill { $skill }
working = Working out skill…
