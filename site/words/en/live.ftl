### Live tables

about-opening = Play with friends, each on their own phone. Open a table, and send them its link.
about-joining = A friend has invited you to play Liar’s Dice. You need no account. If the game has already begun, you can watch it and join the next.
name = Your name
open = Open a table
join = Join
watch = Just watch
seat-elsewhere = Joined already, in another browser or inside a chat app? Your seat is there, so open this link there.
move-seat = Or move it here with a backup.
relays =
    { $n ->
        [one] Moves travel through this relay, a server that passes them on. Nothing is sent until you press a button above.
       *[other] Moves travel through these relays, which are other people’s servers. Nothing is sent until you press a button above.
    }
relays-see = A relay sees your internet address and when you send something. It cannot read names, moves or dice.
fair = No device, not even the host’s, can see another person’s dice or choose its own.
patience = If the game waits { $wait } for someone, the others can vote to go on without them, or end it with no winner.
wait =
    { $pace ->
        [now] 60 seconds
       *[days] 2 days
    }
pace = Pace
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
        [slow] The only relay is slow. Your move is on its way…
        [offline] You are not connected. Trying again…
       *[refused] Every relay is refusing this table’s messages. Trying again…
    }
status-unavailable = Part of the game could not be fetched. Check your connection.
not-storing = This browser’s storage is blocked or full, and a live table needs it to keep your dice safe.
finding = Looking for the table…
own-table = Open a table of your own
# $stage (str)
outside =
    { $stage ->
        [looking] No table was found at this link. A table expires after { $days } days. If it is new, ask its host to open it again.
        [newer] This table was opened with a newer version of the game. Update the game, then try again.
       *[closed] The host has closed this table.
    }
shaking = Shaking the cups. Waiting for { $names }.
dealing = Shaking the cups.
catching-up = Catching up…
part-missing = Part of this game is missing. It comes back when someone who saw it opens the table.
hosted = { $name } (on { $host }’s device)
qr = A QR code of the table’s link
scan = Scan to join
scan-for-next = Scan to join the next game
invite = Invite
link-copied = The link is copied.
free-seat = Free seat
all-seated = Every seat is taken
change = Change
more = More
seated =
    { $n ->
        [one] { $n } player is at the table.
       *[other] { $n } players are at the table.
    }
member-you = You.
member-host = Host.
member-computer = Computer, { $level }.
member-unready = Not ready.
member-ready = Ready to play again.
add-name = Add your name
keep-name = Save
rename = Change name
wins =
    { $n ->
        [one] { $n } win
       *[other] { $n } wins
    }
remove = Remove { $name }
remove-question = Remove { $name }?
remove-consequence = { $name } will not be able to take that seat again.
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
news-others-unready = Waiting for the others to be ready.
news-ready = Start when everyone is here.
news-unready = If you start now, whoever is not ready will only watch.
news-guest = You are in. Waiting for { $name } to start.
news-unseated = You have no seat, and will watch.
news-watcher = You will watch when { $name } starts.
news-full = This table is full. Stay here to watch when the game starts.
news-removed = The host has removed you from this table. You can still watch.
start = Start
close = Close the table
close-question = Close this table?
close-consequence = Nobody will be able to play at it again, and it cannot be reopened.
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
soon =
    { $way ->
        [go-on] After { $wait }, you can go on without them.
       *[end] After { $wait }, you can end the game.
    }
waited = No move for over { $wait }
waited-note = You can keep waiting.
waited-watching = You can stay, or move on to the next game.
reveal = Round { $number } is over.
reveal-you-next = Round { $number } is over. You move next.
reveal-behind = Round { $number } is over. The others have begun the next.
reveal-watching = Round { $number } is over. You are watching.
reveal-last = That was the last round.
coming-in =
    { $coming ->
        [next] Next round in { $seconds }…
       *[result] Next: the result in { $seconds }…
    }
coming-soon =
    { $coming ->
        [next] The next round is shown in { $n } seconds.
       *[result] The result is shown in { $n } seconds.
    }
watching = You are watching
watching-note =
    { $why ->
        [late] This game began without you. When it ends, you can take a free seat in the next.
        [chosen] When this game ends, you can take a free seat in the next.
        [elsewhere] If you are playing, your seat is in the browser where you joined. Go back there, or restore its backup here.
        [removed] The host has removed you from this table.
        [out] You have no dice left. You can stay to see who wins.
       *[left] The game has gone on without you. You can stay to see who wins.
    }
stay = Keep this page open
watching-host = You are out, but the computer players move on this device.
still-waiting = Still waiting for { $names }.
gone = Going on without { $names }, on new dice.
voting = Votes to go on without { $names }: { $votes } of { $needed }.
voting-on-you = The others are voting to go on without you. Move to stay in.
vote = Go on without { $names }
vote-question = Go on without { $names }?
vote-consequence = If { $n } of you agree, { $names } will be out of this game, and the round is dealt again.
vote-computers = The computer players are on { $name }’s device, so they go too.
confirm =
    { $asked ->
        [vote] Yes, go on
        [end] Yes, end it
       *[leave] Yes, leave
    }
end = End the game
end-question = End this game?
end-consequence = It ends for everyone, unfinished and with no winner. You can still review its rounds.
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
no-remark = Players can make one remark between two moves, and twenty in a game.
mute-remarks = Mute table talk
leave-game = Leave the game
leave-question = Leave this game?
leave-consequence = You will be out of this game for good.
leave-computers = The computer players are on your device, so they go too.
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
        [wrong-cup] { $name }’s device showed dice that are not the ones it had rolled.
        [illegal-move] { $name }’s device sent a move that the rules forbid.
        [computer-move] { $name }’s device chose a computer player’s move.
        [deserted] Too few players were left. Nobody wins.
        [crossed] Moves from two devices crossed, so a round could not be settled. Nobody wins.
        [two-starts] It was started in two places at once, so no dice were dealt.
       *[too-long] It ran to more rounds than a live game can hold.
    }
score = Wins at this table
rematch = Rematch
join-next = Join the next game
no-seat = There is no seat for you in another game at this table.
