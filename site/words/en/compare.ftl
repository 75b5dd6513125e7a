### The comparison

not-today = This is the daily of { $day }, not today’s.
title = You and { $name }
same-place = The same place
by-skill = You took the same place, so skill decides: { $better } to { $worse }.
outcome =
    { $outcome ->
        [won] You did better
        [lost] { CAPITAL($name) } did better
       *[tie] Honours even
    }
alike = You made the very same moves.
parted = Your games split in round { $number }: you said “{ $mine }”, and { $name } said “{ $theirs }”.
replaying = Replaying the game…
play-first = The moves that { $name } made stay hidden until you have played the same dice.
round = Round
here = Split here
mine = Replay yours
theirs = Replay theirs
reply = Send yours back
skill = Skill { $skill }
working = Working out skill…
