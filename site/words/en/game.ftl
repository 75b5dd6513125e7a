### A game and its result

result-house-wins = The house wins
result-over = Game over
result-working = Adding it up…
result-placed = You came { $place } of { $seats }.
result-par = Par is { $place }: how a top computer did with your dice.
result-practice-note = Practice: this one does not count.
result-coached = Assisted by the coach
result-hinted =
    { $n ->
        [one] With { $n } hint
       *[other] With { $n } hints
    }
result-unfinished = Unfinished
result-left = You left this game
result-skill = Skill
result-luck = Luck
result-out-of = /100
result-review-seat = Review { $name }’s game
result-again = Play again
result-more = More with this game
result-practice = Practise these dice
result-watch = Play the rest out
result-countdown = Next daily in { $hours } h { $minutes } min
result-backup = You have a streak to lose. Keep a backup?
mark =
    { $mark ->
        [won] won the call
        [lost] lost a die
       *[watched] looked on
    }
refused-level = There is no such level. The levels are { $levels }.
refused-date = That is not the date of a daily. Write one like 2026-12-25, from the year 2000 on.
refused-future = The daily for { $day } is not out yet where you are.
ladder-banner = No hints, and giving up is a loss
ladder-banner-goal = Last with dice wins. Giving up is a loss
install-offer = Here most days? Get the app, or a reminder

## The table

banner-new-day = A new daily is out. Play it
banner-resumed = Carrying on your game of { $day }
banner-late = An earlier day: no streak. Play today’s
banner-rival = A friend’s dice: compare at the end
banner-rival-named = Against { $name }, now in your league
banner-rival-late = Not today’s daily: against { $name }
banner-rival-goal = Against { $name }: last with dice wins
banner-goal = The last player with dice wins
banner-rival-daily = Your daily, against a friend’s game

## Its headline

honour-beat-par = You beat par!
honour-made-par = You made par
honour-best = A personal best!
honour-first-win = That is your first win in a daily.
honour-best-place = { CAPITAL($place) } is your best place in a daily.
honour-best-skill = Skill { $skill } is your highest in a daily.
honour-milestone = { $n } days in a row!
honour-streak = Your streak is { $n } days. Can you make it { $goal }?
honour-unlucky = Unlucky!
honour-bad-luck = The hidden dice went against your bids and calls.
honour-lasted = You lasted { $n } rounds
feat-title =
    { $deed ->
        [bluff] Your bluff worked
        [stood] You proved { $name } wrong
        [caught] You caught { $name } out
       *[exact] You called it exactly
    }
feat-text =
    { $deed ->
        [bluff] In round { $round } you bid { $bid }, which was not true, and nobody called it.
        [stood] In round { $round } { $name } called your { $bid }, and the dice were on your side.
        [caught] In round { $round } you called { $name }’s { $bid }, and you were right.
       *[exact] In round { $round } you said there were exactly { $bid }, and you were right.
    }

## The same, as the picture says it

boast-won = I won!
boast-beat-par = I beat par!
boast-made-par = I made par
boast-unlucky = I was unlucky!
feat-boast =
    { $deed ->
        [bluff] My bluff worked
        [stood] I proved { $name } wrong
        [caught] I caught { $name } out
       *[exact] I called it exactly
    }

## Its next step

next-compare-named = Compare with { $name }
next-compare = Compare with your friend
next-league =
    { $n ->
        [one] League: { $n } friend has played
       *[other] League: { $n } friends have played
    }
next-today = Today’s daily is ready
next-five = Next: today’s five puzzles
next-duel = On the ladder: { $step }

## Sending a daily. A chat on a small phone holds lines of about 30 letters.

send-title = Send it to friends
send-key = Each mark is a round: ✅ you won the call, 🟥 you lost a die, ⬜ you looked on.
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
send-saved = Look for { $file } in your downloads.
send-picture-failed = This browser would not share a picture. Use Save.
share-title = Liar's Dice { $iso_date }
share-place = { $place } of { $seats }
share-par = { $place } · Par { $par }
share-won = 🏆 { $standing }
share-beat-par = ⭐ { $standing }
share-mark =
    { $mark ->
        [won] ✅
        [lost] 🟥
       *[watched] ⬜
    }
share-hints =
    { $n ->
        [one] { $n } hint
       *[other] { $n } hints
    }
share-no-hints = No hints
share-streak = { $help } · { $n }-day streak
share-late = { $help } · played late
spoken-won = Liar's Dice { $iso_date }: I won, coming { $place }.
spoken-placed = Liar's Dice { $iso_date }: I came { $place }.
spoken-par = Par was { $place }.
spoken-calls =
    { $n ->
        [one] I won { $n } call in { $rounds } rounds.
       *[other] I won { $n } calls in { $rounds } rounds.
    }
spoken-scores = Skill { $skill }, luck { $luck }.
spoken-unlucky = Skill { $skill }, luck minus { $luck }.
spoken-streak =
    { $n ->
        [one] My streak is { $n } day.
       *[other] My streak is { $n } days.
    }
spoken-late = I played it late.
spoken-hints =
    { $n ->
        [one] I took { $n } hint.
       *[other] I took { $n } hints.
    }
spoken-no-hints = I took no hints.
card-title = Liar’s Dice
card-by = { $name } · { $day }
card-par = Par
sharing-scoring = Waiting for your scores…
