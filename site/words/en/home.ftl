### The menu

title = Liar’s Dice
welcome-title = The game in three pictures
welcome-roll-name = Roll in secret
welcome-roll = Everyone hides five dice. The last player with any left wins.
welcome-bid-name = Bid higher in turn
welcome-bid = “Four 5s” means at least four among everyone’s dice.
welcome-call-name = Or call Liar!
welcome-call = The cups lift, and whoever was wrong loses a die.
daily = Today’s daily
daily-pitch = Everyone gets the same dice today
daily-begun = You are in round { $number }
daily-done = You came { $place }
daily-won = You won!
daily-play = Play
daily-resume = Resume
daily-share = See and share
streak = { $n }-day streak
lesson = New here? A two-minute lesson
lesson-decline = No lesson, thanks
lesson-declined = The lesson is still there, under How to play.
five-about = Quick puzzles: find the best move
five-begun = { $n } of 5 answered
five-done = You got { $n } of 5 today
games = Waiting for you
all-games = Show all waiting games
friends = With friends
live = Each on your own phone
league = League
league-about = See who is best at the daily
friends-today =
    { $n ->
        [one] { $names } has played today
       *[other] { $names } have played today
    }
table-about = One device, any house rules
cup = Your dice at a real table
open = Paste one, or a whole chat
learn = Get better
help = Rules, tips and a lesson
practice = Practice
practice-about = By theme, or your own mistakes
analyse-about = Study any position
restore = Played before? Restore a backup
offline = Ready to play offline
update = A new version is ready: update
