### The menu

title = Liar’s Dice
welcome-title = How it goes
welcome-roll-name = Roll in secret
welcome-roll = Everyone hides five dice. The last player with any left wins.
welcome-bid-name = Bid higher in turn
welcome-bid = “Four 5s” means at least four among everyone’s dice.
welcome-call-name = Or call Liar!
welcome-call = The cups lift, and whoever was wrong loses a die.
daily = Today’s daily
daily-pitch = The same dice for everyone today
daily-begun = You are in round { $number }
daily-done = You came { $place }
daily-won = You won!
# A small button: about 10 letters.
daily-play = Play
daily-resume = Resume
daily-share = See and share
streak = { $n }-day streak
lesson = New here? A two-minute lesson
lesson-decline = No lesson, thanks
lesson-declined = The lesson is under How to play.
five-about = Quick puzzles
five-begun = { $n } of 5 answered
five-done = You got { $n } of 5 today
games = Waiting for you
all-games = Show all games
friends = With friends
# Under “Live table”: everyone plays on their own phone.
live = A phone each
league = League
league-about = Compare your dailies
# $n counts the friends. The last of $names may be “2 others”.
friends-today =
    { $n ->
        [one] { $names } has played today
       *[other] { $names } have played today
    }
friends-today-counted =
    { $n ->
        [one] A friend has played today
       *[other] { $n } friends have played today
    }
table-about = One device, or just a cup
opponents = Four levels, and a ladder
# Names by which a newcomer may know the game. Put the reader’s own first.
known-as = Perudo, Bluff, 大话骰, Liar’s Bar
learn = Get better
practice = Practice
restore = Played before? Restore a backup
offline = Works offline
update = Update to the new version
