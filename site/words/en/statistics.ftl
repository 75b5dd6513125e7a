### Statistics and the calendar

dailies = Dailies
# Under four numbers in a row: about 9 letters each. [longest] is the longest streak.
# $figure (str)
figure =
    { $figure ->
        [played] { figure-played }
        [won] { figure-won }
        [streak] Streak
       *[longest] Longest
    }
figure-played = Played
figure-won = Won
places = Places
game = Game
skill-title = Skill
so-far =
    { $n ->
        [one] After one game
       *[other] After { $n } games
    }
# Your skill, beside that of a computer level.
# $side (str)
likeness =
    { $side ->
        [below] Below { $level }’s
        [above] Above { $level }’s
       *[about] About { $level }’s
    }
# $n is points of skill.
# $way (str)
change =
    { $way ->
        [up] Up { $n } since last month
        [down] Down { $n } since last month
       *[same] No clear change since last month
    }
# Heads your skill by theme.
harder = In harder positions
unknown = Too few moves yet
catching-up = Adding earlier games…
drill = Practise: { $theme }
how = What counts
basis = Up to { $most } latest games, without coached ones or second tries. Your level is judged against Medium. A theme needs { $least } moves.
game-skill = Skill { $skill }
rating = Your rating
no-skill = Finish a game to see your skill.
# Of the dailies counted above.
hinted =
    { $n ->
        [one] One had hints.
       *[other] { $n } had hints.
    }
gave-up = Given up
starred = { $figure }*
won-with-help =
    { $n ->
        [one] * One win had hints or the coach.
       *[other] * { $n } wins had hints or the coach.
    }
no-games = Nothing finished yet.
history = Latest games
more = Show more
# $habit (str)
habit =
    { $habit ->
        [early-call] You call Liar! too soon.
        [late-call] You raise when you should call.
        [rash-exact] You make too many exact calls.
        [missed-exact] You miss good exact calls.
        [overbid] You bid too high.
        [underbid] You bid too timidly.
        [wrong-face] You pick the weaker face.
        [rash-double] You double too readily.
        [missed-double] You miss good doubles.
        [wrong-zhai] You misjudge when to bid zhai.
       *[no-bluffs] You hardly ever bluff.
    }
calendar-month = { DATETIME($day, skeleton: "yMMMM") }
calendar-weekday = { DATETIME($day, pattern: "ccc") }
calendar-earlier = Earlier month
calendar-later = Later month
# $state (str)
calendar-day =
    { $state ->
        [open] { $day }: not played
        [begun] { $day }: under way
        [played] { $day }: { $place }
        [late] { $day }: { $place }, played late
       *[future] { $day }
    }
calendar-day-assisted = { $label } ({ $assisted })
calendar-assisted = * Played with hints.
calendar-note = A day played late is dashed, and mends no streak.
result-no-place = No place
