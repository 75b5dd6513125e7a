### The comparison

title = You and { $name }
not-today = The daily of { $day }.
same-place = The same place
by-place = You came { $mine }, { $name } { $theirs }.
by-skill = Both { $place }, so skill decides: { $better } to { $worse }.
outcome =
    { $outcome ->
        [won] You did better
        [lost] { CAPITAL($name) } did better
       *[tie] Honours even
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
skill = Skill { $skill }
working = Working out skill…
