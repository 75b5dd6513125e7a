### Groups, of which the league is the first

title = League
spans = Period
# Four tabs on one line: about 10 letters each.
# $span (str)
span =
    { $span ->
        [day] Today
        [week] This week
        [month] This month
       *[all] All time
    }
# $span (str)
period =
    { $span ->
        [day] { $day }
        [week] Week of { $day }
        [month] { month }
       *[all] All time
    }
month = { DATETIME($day, skeleton: "yMMMM") }
# Whether a week or a month can still change.
state =
    { $state ->
        [open] Open
       *[over] Ended
    }
earlier = Earlier
later = Later
no-result = No result
# Of one who played only after the day.
only-late = Late
unknown = …
# Small, beside a large number of points. `of-seats` stands likewise beside a place: “2nd of 4”.
points =
    { $n ->
        [one] point
       *[other] points
    }
of-seats = of { $n }
days =
    { $n ->
        [one] { $n } day
       *[other] { $n } days
    }
titles =
    { $n ->
        [one] Champion once
       *[other] Champion { $n } times
    }
illegal =
    { $n ->
        [one] { $n } result was taken out again, as its link holds a move that could not have been made.
       *[other] { $n } results were taken out again, as their links hold moves that could not have been made.
    }
scoring = 1st to 4th score 4, 3, 2 and 1, if played on the day. Your worst day in seven is dropped, and skill breaks ties.
# Over the winners’ names.
# $span (str)
champion =
    { $n ->
        [one] Champion,
       *[other] Champions,
    } { $span ->
        [month] { month }
       *[other] week of { $day }
    }
week-key = Each day shows the place. One that is struck out does not count.
still-open = Open until its last day has ended everywhere
began = The league began on { $day }, when a second player joined.
head-to-head = Your head-to-heads
record-leads =
    { PERSON($name) ->
        [you] You lead { $most }–{ $least }.
       *[other] { $name } leads { $most }–{ $least }.
    }
# A tie between two friends.
record-level = Level at { $n }–{ $n }.
record-draws =
    { $n ->
        [one] { $n } draw.
       *[other] { $n } draws.
    }
record-none = No day to compare yet.
record-working = Being worked out…
namesake = Who is { $name }? Rename that row, or merge it with another.
paste = Paste a chat or link
copy = Copy the table
copy-title = Liar's Dice · { $group } · { $period }
copy-league = League
# A line of a chat message. $score is a place or `copy-points`.
copy-row = { $rank }. { $name } · { $score } · skill { $skill }
copy-unscored = { $rank }. { $name } · { $score }
copy-points =
    { $n ->
        [one] { $n } pt
       *[other] { $n } pts
    }
copy-me = Me
copy-champion =
    { $n ->
        [one] 👑 Champion: { $names }
       *[other] 👑 Champions: { $names }
    }
copy-unsettled = (Some results are still being worked out.)
empty-title = Who is the best liar you know?
empty-text = The same dice for everyone, every day.
empty-start = Start a group, and send its link.
empty-friends = Friends join, with no account.
empty-play = Play the daily. The table fills itself.
undos = Merged and removed
merged = A row named { $name } was merged into { $row }.
removed = { $name } was removed.
undo-merged = Separate
undo-removed = Let back in
let-back = Open their links or paste the chat again, and their results will be added.
skill = Skill { $skill }
working = Working out places and skill…
refused-result = No group on this device has that result.

## Groups

groups = Your groups
start = Start a group
invite = Invite
invitation = Send this link to your friends
live = Live table
about = Group settings
carriage =
    { $state ->
        [looking] Looking for news…
        [sending] Sending…
        [done] Up to date
        [links] Without relays, send your result to the others, and paste theirs here.
        [offline] Offline. Results will travel once a relay can be reached.
       *[refused] The relays refuse this device for now. Copy the table instead.
    }
door-new = New group
door-share = Invite to your league
door-league = Everyone you invite will see its results.
door-invited = You are invited
door-pitch = One game of Liar’s Dice a day, with the same dice for everyone. It needs no account.
door-group = Group name
door-name = Your name
door-start = Start
door-join = Join
door-group-first = Give the group a name.
door-name-first = Give your name.
use-relays = Use relays
about-relays =
    { $state ->
        [on] Results travel encrypted, through public servers.
       *[off] Results travel only by the links you send.
    }
outsider = Is { $name } in this group?
outsiders = From your league
add = Add { $name }
add-short = Add
leave = Leave the group
leave-question = Leave { $name }?
leave-consequence = It goes from this device. The others keep your results, and its link lets you back in.
leave-yes = Yes, leave
you-were-removed = The founder has removed you from this group. Your results are no longer sent.
refused-group = You are not in that group on this device. Open its invitation.
refused-many = You can be in at most { $n } groups. Leave one first.

## One friend

member-title = { $name }
member-games = Latest games
member-unplayed = –
member-late = { $place }, late
# Days won by each, of the last $n that both played.
# $won (int), $lost (int)
member-lately = Last { $n }: you { $won }, { $name } { $lost }
member-against = Head-to-heads of { $name }
member-name = Name
member-rename = Rename
member-renamed = Renamed to { $name }.
member-same-as = Same person as
member-choose = Choose…
member-choose-first = First choose the row to merge this one into.
member-merge = Merge
member-remove = Remove
member-remove-question = Remove { $name }?
member-remove-consequence =
    { $where ->
        [group] Their row goes from every member’s phone, until you let them back in.
       *[league] Their results are deleted from this device, and no more are added unless you let them back in.
    }
member-remove-yes = Yes, remove

## Reading a chat

chat-refused =
    { $why ->
        [empty] There is nothing in { $files }.
        [no-text] There is no chat in { $files }. Choose the export that your chat app made.
        [damaged] { $files } could not be read to the end. Export the chat again.
        [locked] { $files } cannot be unzipped here, as with a password. Unzip it, and choose the chat inside.
        [too-many] There are too many files in { $files }. Unzip it, and choose the chat inside.
       *[too-large] That is too much text: the most at once is { $megabytes } MB. Choose fewer files, or a shorter stretch.
    }
# Stands among $files, above, for text that was pasted.
chat-unnamed = that
chat-more-files = { $n } more
chat-backup = That is a backup, not a chat.
chat-backup-too = There is a backup in that too. It can be restored under Backup.
chat-to-backup = Restore it under Backup
chat-unsaved =
    { $n ->
        [one] Found { $n } new result, from { $people }.
       *[other] Found { $n } new results, from { $people }.
    }
chat-nothing = There is no Liar’s Dice result in that.
chat-nothing-new = Nothing new was added.
# $people is this, or a list of names.
chat-people = { $n } people
chat-filed =
    { $why ->
        [added]
            { $n ->
                [one] Added { $n } result, from { $people }.
               *[other] Added { $n } results, from { $people }.
            }
        [known]
            { $n ->
                [one] { $n } result was already here.
               *[other] { $n } results were already here.
            }
        [own]
            { $n ->
                [one] { $n } result is your own.
               *[other] { $n } results are your own.
            }
        [second]
            { $n ->
                [one] { $n } result is its sender’s second of a day. The worse one counts.
               *[other] { $n } results are their senders’ second of a day. The worse ones count.
            }
        [removed]
            { $n ->
                [one] { $n } result was left out, as you removed its sender.
               *[other] { $n } results were left out, as you removed their senders.
            }
        [no-room]
            { $n ->
                [one] { $n } result was left out, as a league holds at most { $most } friends.
               *[other] { $n } results were left out, as a league holds at most { $most } friends.
            }
       *[ahead]
            { $n ->
                [one] { $n } result was left out, as its day has not begun anywhere. Check the date on both devices.
               *[other] { $n } results were left out, as their days have not begun anywhere. Check the date on both devices.
            }
    }
chat-early =
    { $n ->
        [one] { $n } result will show once its day has begun here.
       *[other] { $n } results will show once their days have begun here.
    }
# $where, below, is a list of these.
chat-line = line { $line }
chat-line-in = line { $line } of { $file }
chat-among-others = { $places }, among others
chat-unread =
    { $why ->
        [cut-short]
            { $n ->
                [one] { $n } link is cut short ({ $where }). Ask for it again.
               *[other] { $n } links are cut short ({ $where }). Ask for them again.
            }
        [damaged]
            { $n ->
                [one] { $n } link was changed on the way ({ $where }). Ask for it again.
               *[other] { $n } links were changed on the way ({ $where }). Ask for them again.
            }
        [illegal]
            { $n ->
                [one] { $n } link holds a move that could not have been made ({ $where }).
               *[other] { $n } links hold moves that could not have been made ({ $where }).
            }
        [newer]
            { $n ->
                [one] { $n } link comes from a newer version ({ $where }). Update the game, then try again.
               *[other] { $n } links come from a newer version ({ $where }). Update the game, then try again.
            }
        [no-link]
            { $n ->
                [one] { $n } result has no link with its moves ({ $where }), so it cannot be counted.
               *[other] { $n } results have no link with their moves ({ $where }), so they cannot be counted.
            }
        [other-group] That table is of a group that you are not in. Ask for its invitation.
       *[not-a-daily]
            { $n ->
                [one] { $n } link is a challenge or a replay, which joins no league ({ $where }). Open it on its own.
               *[other] { $n } links are challenges or replays, which join no league ({ $where }). Open each on its own.
            }
    }
