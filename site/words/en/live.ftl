### Live tables

about-opening = Play with friends, a phone each.
about-joining = A friend invites you to Liar’s Dice. Latecomers watch, and join the next game.
about-opening-group = A table for { $group }. Its members will find it on their home page.
about-joining-group = A table for { $group }. Latecomers watch, and join the next game.
name = Your name
open = Open a table
join = Join
watch = Just watch
seat-elsewhere = Joined in another browser or app? Your seat is there.
move-seat = Move it here with a backup.
relays =
    { $n ->
        [one] Playing or watching connects you to a relay, a server that passes moves on.
       *[other] Playing or watching connects you to relays: other people’s servers.
    }
is-it-fair = Is it fair?
relays-see = A relay sees your internet address and timing, never names, moves or dice.
fair = No device can see another person’s dice or choose its own.
patience = After { $wait } without a move, the others can go on, or end with no winner.
# The $wait of the sentences in this file. FORM can ask for it in a case.
wait =
    { $pace ->
        [now] 60 seconds
       *[days] 2 days
    }
pace = Pace
# Whether everyone plays at one sitting.
pace-name =
    { $pace ->
        [now] Now
       *[days] Over days
    }
paced =
    { $pace ->
        [now] Played now.
       *[days] Played over days.
    }
# $status (str)
status =
    { $status ->
        [loading] Connecting…
        [connecting] Connecting…
        [unavailable] { status-unavailable }
        [slow] The only relay is slow. Sending…
        [offline] You are not connected. Trying again…
       *[refused] Every relay is refusing. Trying again…
    }
status-unavailable = Could not load. Check your connection.
not-storing = A live table cannot go on: storage is blocked or full.
finding = Looking for the table…
own-table = Open your own table
# $stage (str)
outside =
    { $stage ->
        [looking] No table was found. Tables last { $days } days. Ask its host to reopen it.
        [newer] This table needs a newer version. Update the game.
       *[closed] The host closed this table.
    }
shaking = Shaking the cups. Waiting for { $names }.
dealing = Shaking the cups.
catching-up = Catching up…
part-missing = Part of this game is missing until someone who saw it returns.
# A computer player, and the person whose device runs it.
hosted = { $name } (on { $host }’s device)
qr = The link’s QR code
scan = Scan to join
scan-for-next = Scan to join the next game
invite = Invite
link-copied = Link copied.
free-seat = Free seat
all-seated = Every seat is taken
change = Change
more = More
seated =
    { $n ->
        [one] { $n } player.
       *[other] { $n } players.
    }
# These are read aloud after a name.
member-you = You.
member-host = Host.
member-computer = Computer, { $level }.
member-unready = Not ready.
member-ready = Ready to play again.
add-name = Add your name
rename = Change name
wins =
    { $n ->
        [one] { $n } win
       *[other] { $n } wins
    }
remove = Remove { $name }
remove-question = Remove { $name }?
remove-consequence = { $name } cannot rejoin.
remove-yes = Yes, remove
rules = { $rules }.
house-rules = { $rules }, with house rules.
house-rule = { $option }: { $value }.
hints-on = Hints are allowed.
hints-off = No hints.
add-computer = Add a computer player
add = Add { $level } computer player
more-rules = Hints and house rules
news-alone = Invite your friends.
news-others-unready = The others are not ready.
news-ready = Start when everyone is here.
news-unready = Whoever is not ready will only watch.
news-guest = You are in. Waiting for { $name } to start.
news-unseated = You have no seat, and will watch.
news-watcher = You will watch when { $name } starts.
news-full = Table full. You can watch.
news-removed = The host removed you. You can watch.
start = Start
close = Close the table
close-question = Close this table?
close-consequence = It cannot be reopened.
close-yes = Yes, close it
leave = Leave the table
round = Round { $number } · Connected
round-slow = Round { $number } · Slow relay
turn = It is your turn.
hurry =
    { $way ->
        [go-on] After { $wait }, the others can go on without you.
       *[end] After { $wait }, the game can be ended.
    }
hurry-now =
    { $way ->
        [go-on] The others can now go on without you.
       *[end] The game can now be ended.
    }
waiting = Waiting for { $names }.
waiting-for-many = Waiting for { $n } players.
# “Them” is whoever is awaited: one player or several.
soon =
    { $way ->
        [go-on] After { $wait }, you can go on without them.
       *[end] After { $wait }, you can end the game.
    }
waited = No move for over { $wait }
waited-note = You can keep waiting.
waited-watching = Stay, or go to the next game.
reveal = Round { $number } is over.
reveal-you-next = Round { $number } is over. You move next.
reveal-behind = Round { $number } is over. The next has begun.
reveal-watching = Round { $number } is over. You are watching.
reveal-last = That was the last round.
# $seconds counts down: 3, 2, 1.
coming-in =
    { $coming ->
        [next] Next round in { $seconds }…
       *[result] Next: the result in { $seconds }…
    }
coming-soon =
    { $coming ->
        [next] Next round in { $n } seconds.
       *[result] Result in { $n } seconds.
    }
watching = You are watching
watching-note =
    { $why ->
        [late] This game began without you. Join the next.
        [chosen] You can join the next game.
        [elsewhere] If playing, your seat is in the browser where you joined, or its backup.
        [removed] The host removed you.
        [out] You are out.
       *[left] The game went on without you.
    }
stay = Keep this page open
watching-host = This device runs the computer players.
still-waiting = Still waiting for { $names }.
gone = Going on without { $names }, on new dice.
voting = Votes to go on without { $names }: { $votes } of { $needed }.
voting-on-you = They are voting you out. Move to stay in.
vote = Go on without { $names }
vote-question = Go on without { $names }?
# $n players must agree. $names is one absent player, or several.
vote-consequence = If { $n } agree, { $names } will be out, and the round is dealt again.
vote-computers = { $name }’s computer players go too.
confirm =
    { $asked ->
        [vote] Yes, go on
        [end] Yes, end it
       *[leave] Yes, leave
    }
end = End the game
end-question = End this game?
end-consequence = It ends for everyone, with no winner.
options = Settings, or leave
this-table = This table
say = Say something
says =
    { PERSON($name) ->
        [you] You said “{ $remark }”
       *[other] { $name }: “{ $remark }”
    }
said = “{ $remark }”
farewell = Say “Good game!”
no-remark = One remark between moves, twenty a game.
mute-remarks = Mute table talk
leave-game = Leave the game
leave-question = Leave this game?
leave-consequence = You cannot come back.
leave-computers = Your computer players go too.
# What people can say to each other: about 12 letters. Each hears it in their own language.
# $remark (str)
remark =
    { $remark ->
        [hello] Hello!
        [hmm] Hmm…
        [really] Really?
        [nice] Nice one!
        [ouch] Ouch.
       *[thanks] Good game!
    }
over = The game is over
left =
    { PERSON($name) ->
        [you] The game went on without you.
       *[other] The game went on without { $name }.
    }
resigned =
    { PERSON($name) ->
        [you] You resigned.
       *[other] { $name } resigned.
    }
unfinished = Unfinished
ended =
    { PERSON($name) ->
        [you] You ended the game. Nobody wins.
       *[other] { $name } ended the game after a wait. Nobody wins.
    }
stopped = The game was stopped
# $cause (str)
stop =
    { $cause ->
        [wrong-cup] { $name }’s device showed false dice.
        [illegal-move] { $name }’s device sent an illegal move.
        [computer-move] { $name }’s device chose a computer player’s move.
        [deserted] Too few players were left. Nobody wins.
        [crossed] Moves from two devices crossed. Nobody wins.
        [two-starts] It was started twice at once.
       *[too-long] It ran too long.
    }
score = Wins at this table
rematch = Rematch
join-next = Join the next game
no-seat = No seat is left.
