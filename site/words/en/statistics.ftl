### Statistics and the calendar

dailies = Dailies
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
skill =
    { $n ->
        [one] Your skill in one reviewed game is { $last }.
       *[other] Over your last { $n } reviewed games your skill averages { $mean }; the latest was { $last }.
    }
game-skill = Skill { $skill }
rating = Your rating
no-skill = After a game, its review scores your skill from 0 to 100. Those scores will be shown here.
hinted =
    { $n ->
        [one] The hollow bar is a game with hints.
       *[other] The { $n } hollow bars are games with hints.
    }
left-out = Coached games and second tries at a daily are left out.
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
habit-none = No habit stands out yet. It takes at least five reviewed games to tell.
habit-fault =
    { $fault ->
        [early-call] A habit worth changing: you call Liar! too soon ({ $times } times in { $games } games). Count on the others holding some of what they bid.
        [late-call] A habit worth changing: you raise when you should call ({ $times } times in { $games } games). When their bid is probably false and your raise is likely to be called, call.
        [rash-exact] A habit worth changing: you call the exact count too readily ({ $times } times in { $games } games). It is seldom better than one in three.
        [missed-exact] A habit worth changing: you pass up good exact calls ({ $times } times in { $games } games). Try one when raising and calling both look bad.
        [overbid] A habit worth changing: you bid too high ({ $times } times in { $games } games). A smaller raise would often have been safe.
        [underbid] A habit worth changing: you bid too timidly ({ $times } times in { $games } games). A firmer bid keeps the turn from coming back to you.
       *[wrong-face] A habit worth changing: you pick the weaker face ({ $times } times in { $games } games). Favour faces that you hold, or that others have bid.
    }
habit-no-bluffs = A habit worth changing: you hardly ever bluff ({ $bluffs } of { $bids } bids), so your bids give your dice away.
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
calendar-note = Play any earlier day. It joins your results, with a dashed edge, but does not mend a streak.
result-no-place = No place
