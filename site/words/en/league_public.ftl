### What `features/league/public/` says before the rest of that feature has arrived.

link-filed =
    { $filed ->
        [added] This is now in your league.
        [second] { CAPITAL($name) } has another result for this day. The worse one counts in your league.
        [ahead] This is not in your league, as its day has not begun anywhere.
        [removed] You removed { $name } from your league, so this was not added.
       *[no-room] This was not added, as a league holds at most { $most } friends.
    }
own-row = { $name } (you)
# [told] is what a friend’s link claims, which cannot be checked.
hints =
    { $whose ->
        [own]
            { $n ->
                [one] { $n } hint
               *[other] { $n } hints
            }
       *[told]
            { $n ->
                [one] Says: { $n } hint
               *[other] Says: { $n } hints
            }
    }
late =
    { $whose ->
        [own] Played late
       *[told] Says: played late
    }
not-saved = Not saved: storage is full or blocked. To make room, remove a friend or give up old games.
refused-member = That friend is not in the league on this device.
# A notice that a table is open.
call = { $group }: live table
call-from = Opened by { $name }
