### What every screen may say, in Fluent (https://projectfluent.org). Any file may name these.
###
### A sentence is given these values, unless a comment above it gives another type:
###   $n (int), $number (int), $total (int), $face (int), $hours (int), $minutes (int),
###   $day (Date), $iso_date (str), $bid (Bid), $chance (Fraction | Say)
### As a selector, a list counts as its length and a bid as its quantity. A selector with no
### [other] is a choice that code makes: a translation keeps all of its variants. It may also choose
### by any number or list that the English only shows. A player's $name is what they typed, or a
### character's name, or one of `you`, `friend` and `player`: where it may be `you`, ask PERSON.
###
### CAPITAL($bid)                  with a capital letter
### SPELL($n)                      in words, by `spelt`
### FACE($face)                    as a selector: `star` for the 1 of Bluff, or else the number
### DICE($dice)                    each die by `face-single`, which gets any options too
### FORM($bid, case: "dative")     a bid, name, place or list in a role: its own message is given
###                                $case too. SPELL takes such options as well
### PERSON($name), GENDER($name)   that attribute of the message behind a value, or else `other`
### STARTS($name, with: "a e i")   as a selector: `yes` if it begins so, case and accents aside
### NUMBER($n, type: "ordinal")    CLDR's ordinal category, as a selector
### NUMBER($x, minimumFractionDigits: 1), PERCENT($n)
### DATETIME($day, skeleton: "yMMMd"), or with a CLDR pattern, and the locale of its names

# CLDR's name for the language, where that is not the name of this folder.
-locale = en-GB
# What the language calls itself, in Settings.
-language = English
# The rules that a newcomer starts with: a variant of `rules` below.
-first-rules = wild-ones

## Numbers, dates and lists

# Wherever a bid is shown. FORM can ask for it in another role.
# It is also what the cups held, as $found. The board must read it as it is written here.
bid =
    { $n ->
        [one] { SPELL($n) } { face-single }
       *[other] { SPELL($n) } { face-plural }
    }
# A bid in which 1s are not wild (斋).
bid-zhai = { bid } zhai
# The letter on the die of such a bid.
zhai-mark = Z
# A die of that face, as in “a 5”.
face-single =
    { FACE($face) ->
        [star] star
       *[other] { $face }
    }
face-plural =
    { FACE($face) ->
        [star] stars
       *[other] { $face }s
    }
# The 1, where a sentence is about it whatever the bid.
one-single =
    { FACE(1) ->
        [star] star
       *[other] 1
    }
one-plural =
    { FACE(1) ->
        [star] stars
       *[other] 1s
    }
lives =
    { $n ->
        [one] { $n } life
       *[other] { $n } lives
    }
# What joins whole sentences, and the dice of a hand that is read aloud.
between-sentences = { " " }
between-dice = { " " }
# One character, under a dot.
weekday-letter = { DATETIME($day, pattern: "ccccc") }
# British CLDR would write “Sept”.
date = { DATETIME($day, pattern: "d MMM y", locale: "en") }
percent = { PERCENT($number) }
# These stand wherever a chance does, in sentences and in narrow cells.
percent-tiny = under { PERCENT(1) }
percent-huge = over { PERCENT(99) }
# What SPELL gives.
spelt =
    { $n ->
        [0] zero
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
        [10] ten
        [11] eleven
        [12] twelve
        [13] thirteen
        [14] fourteen
        [15] fifteen
        [16] sixteen
        [17] seventeen
        [18] eighteen
        [19] nineteen
        [20] twenty
        [21] twenty-one
        [22] twenty-two
        [23] twenty-three
        [24] twenty-four
        [25] twenty-five
        [26] twenty-six
        [27] twenty-seven
        [28] twenty-eight
        [29] twenty-nine
        [30] thirty
       *[other] { $n }
    }
# Alone in a narrow cell, and in sentences, for a player of any gender. 0 is one who left the game.
place =
    { $place ->
        [0] Left
       *[other]
            { NUMBER($place, type: "ordinal") ->
                [one] { $place }st
                [two] { $place }nd
                [few] { $place }rd
               *[other] { $place }th
            }
    }

## Names

# The browser tab’s title.
tab = { $screen } · Liar’s Dice
# $preset (str)
rules =
    { $preset ->
        [wild-ones] Wild 1s
        [spot-on] Spot On
        [dudo] Dudo
        [pub] Pub
        [bluff] Bluff
        [dahua] Chinese dice
        [perudo] Perudo by the book
        [liars-bar] Liar’s Bar
       *[house] { rules-house }
    }
rules-house = House rules
# The computer’s strength. These stand alone, and as opponents’ names: “against Easy”.
# $level (str)
level =
    { $level ->
        [easy] Easy
        [medium] Medium
        [hard] Hard
        [master] Master
       *[mixed] Mixed table
    }
level-regulars = The regulars
level-unknown = Computer
level-friends = Friends
# On buttons of about 10 letters, and in sentences as the name of the move.
call =
    { $call ->
        [liar] { call-liar }
        [spot-on] Spot On!
        [calza] Calza!
        [double] Double!
       *[pass] { call-pass }
    }
call-liar = Liar!
call-pass = Pass
table-name = { $rules } · { $level }
game-kind =
    { $kind ->
        [daily] Daily · { $day }
        [late] Daily · { $day }
        [practice] Practice · { $day }
        [live] Live table · { $day }
       *[challenge] A friend’s dice
    }
ladder-game = Ladder · { $step }
ladder-final = Top table
# A sentence that is given this name can speak to the reader: see PERSON.
you = You
    .person = you
friend = Friend
player = Player { $number }
# The second player with the same name.
namesake = { $name } ({ $number })
# Read aloud: “Tick and Spool (each Easy)”.
with-level =
    { $n ->
        [one] { $names } ({ $level })
       *[other] { $names } (each { $level })
    }
# Each fits a seat of about 8 letters. Five clockwork figures sit for each level: toys, workshop
# parts, a smithy’s iron, and things of science. The last six are the regulars, who are people:
# Finch, Otto and Bram are men. An attribute .gender, chosen by $character, is what GENDER gives.
# $character (str)
character =
    { $character ->
        [tick] Tick
        [spool] Spool
        [button] Button
        [thimble] Thimble
        [tack] Tack
        [cog] Cog
        [rivet] Rivet
        [piston] Piston
        [dial] Dial
        [ratchet] Ratchet
        [flint] Flint
        [anvil] Anvil
        [spike] Spike
        [vice] Vice
        [tongs] Tongs
        [abacus] Abacus
        [zenith] Zenith
        [prism] Prism
        [axiom] Axiom
        [orrery] Orrery
        [finch] Finch
        [mabel] Mabel
        [otto] Otto
        [ines] Ines
        [bram] Bram
       *[zora] Zora
    }
# $regular (str)
regular-style =
    { $regular ->
        [finch] Never lies: he bids only faces that he holds.
        [mabel] Trusts nobody: she calls early.
        [otto] Jumps: he raises more than needed.
        [ines] Follows you: she often adds just one to your bid. She learns.
        [bram] Sets traps: he starts on a face that he does not hold. He learns.
       *[zora] Has no habit, and learns yours fastest.
    }

## Getting about

back = Back
close = Close
dismiss = Dismiss
way-menu = Menu
way-daily = Play today’s daily
way-retry = Try again
# $notice (str)
notice =
    { $notice ->
        [your-turn] Your turn at the live table. Go back to play.
        [result-changed] A live game’s result has been put right.
        [not-saving] Not saving: storage is blocked or full. Closing the page loses what is new. To make room, give up old games or remove a friend.
        [damaged] A saved entry was damaged, and set aside. The rest is safe.
       *[newer] A saved entry needs a newer version. Update to open it.
    }
refused-title = That did not open
refused-address = There is no such page.
refused-rules =
    { $fault ->
        [unknown-preset] There are no rules called “{ $word }”. Try updating.
        [unknown-option] There is no house rule called “{ $word }”. Try updating.
        [unknown-value] “{ $word }” cannot be played. Try updating.
        [repeated-option] “{ $word }” is given twice.
        [clash] “{ $word }” cannot go with the other rules.
       *[needs-more-dice] “{ $word }” needs at least two dice each.
    }
refused-clock = This device’s clock says { $day }. Set the date.
refused-game = That game is not in this browser. To send one, use Challenge a friend.
refused-gave-up = A game given up has no review.
refused-unreviewed = Moves cannot be valued under these rules.
refused-bot = { $name } needs a newer version. Update the game.
refused-bot-rules = The computer players do not know these rules. Try updating.
fetching-title = One moment
fetching-text = Loading…
fetching-failed = Could not load. Check your connection.

## Games that wait, and the ways to other screens

menu-past = Past dailies
five-title = Five a day
menu-round-with = Round { $number } with { $names }
menu-live-with = Live with { $names }
# $name is another player.
menu-round-awaiting = Round { $number } · { $name }’s move when last seen
menu-rematch = Open for a rematch
menu-not-started = Not started
# Read aloud, for a button. $game is a game’s title.
menu-discard = Give up { $game }
menu-computer = Against the computer
menu-ladder = Ladder
opponents-title = Choose an opponent
menu-resume = Resume
board-title = Analysis board
discard-title = Give up this game?
discard-live = You lose your seat. To tell the others, leave from the table.
discard-duel = It is a rated loss.
discard-final = It counts as a loss: you come last.
discard-keep = Keep it
discard-yes = Give it up

## Sharing

send-name = Your name
send-name-why = Your name, for friends
send-name-keep = Keep name
portrait = Your portrait
# $portrait (str)
portrait-name =
    { $portrait ->
        [initial] Your first letter
        [fox] Fox
        [owl] Owl
        [bear] Bear
        [frog] Frog
        [cat] Cat
        [pig] Pig
       *[rabbit] Rabbit
    }
# Stands for the initial of a name not yet given.
portrait-any-letter = Aa
send-named = Friends see you as { $name }. Change it in Settings.
send-name-first = First give your name.
spoken-scores = Skill { $skill }. Luck { $luck }.
sharing-share = Share
sharing-copy =
    { $what ->
        [result] Copy result
       *[link] Copy link
    }
sharing-copying = Copying…
sharing-copied = Copied.
sharing-copy-failed = Could not copy. The text is selected.
sharing-share-failed = Could not share. Use Copy.
invite-title =
    { $purpose ->
        [challenge] { invite-challenge-title }
       *[replay] { invite-replay-title }
    }
invite-challenge-title = Challenge a friend
invite-replay-title = Share this replay
invite-local = This copy is not on the web: your friend pastes the link under League.
invite-honour = Moves are checked, but anyone could look at the dice first.
paste-title = Open a link
# $cause (str)
link-refused =
    { $cause ->
        [empty] Paste a link first.
        [not-ours] That is not a Liar’s Dice link.
        [cut-short] This link is cut short. Ask again.
        [damaged] This link was changed on the way. Ask again.
        [illegal] { link-refused-illegal }
        [newer] This link needs a newer version. Update the game.
        [too-large] That is too long: a link has at most 4,000 characters.
       *[no-moves] { link-refused-no-moves }
    }
link-refused-illegal = This link holds an impossible move.
link-refused-no-moves = That result cannot count without its link.
link-to-league = See the league
# The $name of a friend who gave none, inside sentences.
compare-your-friend = your friend
compare-play = Play the daily of { $day }

## Rules and settings

setup-title = Pass and play
# Headings for rows of choices. The numbers of the players follow [bidder].
# $option (str)
option =
    { $option ->
        [ones] How 1s work
        [exact] Exact call
        [open-ones] Opening on 1s
        [palifico] Palifico
        [anyone-calls] Anyone may call
        [dice] Dice each
        [lives] Lives
        [loss] Dice lost
        [double] The double
        [players] Players
        [palifico-round] A palifico round
        [bidder] The last bid was by player
        [hints] Hints
        [pace] Pace
        [sound] Sound and vibration
        [chatter] Table talk
        [tips] Tips
        [coach] Coach
       *[shortcuts] Single-key shortcuts
    }
# Up to six share a row on a phone, so keep them short. [open] and [exact] are kinds of palifico and
# of calling out of turn.
# $value (str)
value =
    { $value ->
        [plain] Plain
        [wild] Wild
        [wild-high] Wild high
        [wild-double] Wild double
        [stars] Stars
        [zhai] Zhai
        [open] Open
        [exact] Exact only
        [one] One
        [difference] The difference
        [none] None
        [spot-on] Spot On
        [calza] Calza
        [yes] Yes
        [no] No
        [relaxed] Relaxed
        [brisk] Brisk
        [instant] Instant
        [on] On
       *[off] Off
    }

## The card that sets two moves side by side

reasons-earlier = The bids so far
reasons-opening = No bids yet
# The corner of a table. The next three head its rows, and need not continue it.
reasons-chance = Chance that…
reasons-holds = the bid is true
reasons-called = your bid is called
reasons-wins = you win the game
reasons-no-figure = –
# Over a move’s column. [close] is nearly as good.
reasons-role =
    { $role ->
        [better] Better
        [worse] { reasons-role-worse }
       *[close] Close
    }
reasons-role-worse = Weaker

## Titles and words that several features share

log-round = Round { $number }
result-wins =
    { PERSON($name) ->
        [you] You win!
       *[other] { $name } wins!
    }
# Of a player who has no place yet.
result-still-in = Still in
result-no-finish = Did not finish
# Buttons, which open the review and the replay.
result-review = Review
result-replay = Replay
help-title = How to play
cup-title = Just a cup
live-title = Live table
live-remains = But the host’s device holds computer players’ dice, a loser can walk away, and anyone with the link can watch.
live-your-turn = Your turn
live-cancel = Not now
drill-title = Practice
drill-retry = Try again
drill-board = Analyse
replay-title = Replay
review-working = Reviewing your game…
stats-title = Statistics
stats-hints =
    { $n ->
        [one] { $n } hint
       *[other] { $n } hints
    }
# Of a game played with the coach’s help.
stats-coached = Coached
calendar-title = Calendar
settings-title = Settings
noticed-title = What they have noticed
