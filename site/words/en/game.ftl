### A game and its result

# A headline, when a computer player beat all the people.
result-house-wins = The house wins
result-placed = You came { $place }
# $standing is a `standing`, below: “2nd, ahead of Ann”.
result-among = { $place }, { $standing }
result-won-among = You win, { $standing }!
# Par is as in golf: the mark to beat.
result-par = Par is { $place }: a top computer’s place on these dice.
result-beat-par = You beat par: a top computer came { $place } on these dice.
result-practice-note = Practice does not count.
result-coached = Assisted by the coach
result-hinted =
    { $n ->
        [one] With { $n } hint
       *[other] With { $n } hints
    }
result-unfinished = Unfinished
result-left = You left this game
result-skill = Skill
# Follows the skill, in small figures.
result-out-of = /100
# One for each person who shared the device.
result-review-seat = Review { $name }’s game
result-again = Play again
result-more = More
result-practice = Practise these dice
result-watch = Play the rest out
result-countdown = Next daily in { $hours } h { $minutes } min
result-backup = Back up your streak?
# What the player did in a round. Also the key of the picture, where about 16 letters fit.
mark =
    { $mark ->
        [won] won the call
        [lost] lost a die
       *[watched] looked on
    }
mark-dice = lost { $n } dice
mark-lives =
    { $n ->
        [one] lost a life
       *[other] lost { $n } lives
    }
refused-level = The levels are { $levels }.
refused-date = Write a daily’s date like 2026-12-25, from 2000 on.
refused-future = The daily for { $day } is not out yet.
ladder-banner = No hints, and giving up is a loss
ladder-banner-goal =
    { $stock ->
        [lives] Last with a life wins. Giving up is a loss
       *[dice] Last with dice wins. Giving up is a loss
    }
install-offer = Get the app, or a reminder

## Friends on the same dice

# The $name of a friend who gave none, inside sentences.
a-friend = a friend
to-beat = { CAPITAL($name) } came { $place }
# Of the player, in “you” and “I” sentences and alone on the picture. $whom is one or two names,
# `some-friends` or `all-friends`.
standing =
    { $how ->
        [ahead] ahead of { $whom }
        [level] level with { $whom }
       *[behind] behind { $whom }
    }
some-friends = { $n } of { $total } friends
all-friends = all { $n } friends

## The table

# Each banner is one line of about 45 letters.
banner-new-day = A new daily is out. Play it
banner-resumed = Your game of { $day }
banner-late = An earlier day: no streak. Play today’s
banner-rival = { CAPITAL($name) } came { $place } on these dice
banner-rival-late = Not today’s daily. { to-beat }
banner-rival-goal =
    { $stock ->
        [lives] { to-beat }. Last with a life wins
       *[dice] { to-beat }. Last with dice wins
    }
banner-goal =
    { $stock ->
        [lives] The last player with a life wins
       *[dice] The last player with dice wins
    }

## The best of a game

honour-first-win = Your first daily win.
honour-best-place = { CAPITAL($place) } is your best daily yet.
honour-best-skill = Your highest skill in a daily.
honour-milestone = { $n } days in a row!
honour-unlucky = The dice were against you.
# $name is an opponent. In [stood] they called Liar! on your bid, and in [caught] you did on theirs.
feat =
    { $deed ->
        [bluff] Round { $round }: your bluff of { $bid } worked.
        [stood] Round { $round }: { $name } called your { $bid }, and lost.
        [caught] Round { $round }: you caught { $name }’s { $bid }.
       *[exact] Round { $round }: you called { $bid } exactly.
    }

## Its next step

next-compare-named = Compare with { $name }
next-compare = Compare with your friend
league = League
next-group = { $group }: see the standings
next-league =
    { $n ->
        [one] { $group }: { $n } friend has played
       *[other] { $group }: { $n } friends have played
    }
next-today = Today’s daily is ready
next-five = Today’s five puzzles
next-duel = On the ladder: { $step }

## Sending a daily. A chat on a small phone holds lines of about 30 letters.

send-title = Send it to friends
send-key = Each round: ✅ won the call, 🟥 lost a die, ⬜ looked on.
send-form = What to send
# $form (str)
send-form-name =
    { $form ->
        [link] With link
        [plain] No link
        [words] In words
       *[picture] Picture
    }
send-save = Save
send-saved = Downloading { $file }.
send-picture-failed = This browser cannot share pictures. Use Save.
# Code puts 🎲 before a translation. Keep the number within 40 letters of it.
share-title = Liar's Dice No. { $daily }
# “2nd of 4”. With or without a `standing`, it is the $outcome of `share-won` and `spoken-placed`.
share-place = { $place } of { $seats }
share-won = 🏆 { $outcome }
share-mark =
    { $mark ->
        [won] ✅
        [lost] 🟥
       *[watched] ⬜
    }
share-skill = Skill { $skill }
share-beat-par = Beat par
share-hints =
    { $n ->
        [one] { $n } hint
       *[other] { $n } hints
    }
share-streak = { $n }-day streak
share-late = Played late
share-both = { $first } · { $second }
spoken-placed = { share-title }: I came { $outcome }.
spoken-calls =
    { $n ->
        [one] I won { $n } call in { $rounds } rounds.
       *[other] I won { $n } calls in { $rounds } rounds.
    }
# Makes a sentence of `share-skill`, `share-streak` and the like.
spoken = { $what }.
card-title = Liar’s Dice No. { $daily }
card-by = { $name } · { $day }
card-won = I won!
sharing-scoring = Waiting for your score…
