### Links

link-checking = Checking every move…
link-own-title = Your own link
link-own-text = Send it to friends, and open theirs.
link-own-elsewhere = You played this on another device. It is in your league.
link-to-result = See your result
spoiler-title = Spoiler ahead
spoiler-text = This shows the dice of { $day }, a daily that you can still play.
spoiler-anyway =
    { $purpose ->
        [replay] Watch it anyway
       *[challenge] Play it anyway
    }
early-title = Not out here yet
# $when and $fate are whole sentences, from those below.
early-text = { CAPITAL($name) } has played the daily of { $day }. { $when } { $fate }
early-opens-soon = It opens here at midnight, in { $hours } h { $minutes } min.
early-opens-later = It opens here on that day.
early-kept = Their result is kept.
early-again = Open this link again then.
refused-long = That game is too long for a link.

## A newcomer's welcome to a friend's link

welcome-title = Liar’s Dice
welcome-dare = You get the same dice and opponents.
# Follows “1s are wild”.
welcome-wild = They count as any face.
welcome-lesson = Try a round first
welcome-play = Play

## Sending a game

invite-about =
    { $purpose ->
        [challenge] Your friend plays your dice and opponents, then sees your game.
       *[replay] This shows every move, with the cups open.
    }
# A link follows, on the next line.
invite-pitch =
    { $purpose ->
        [challenge] Try my dice at Liar's Dice:
       *[replay] Watch my game of Liar's Dice:
    }
invite-second-try = That was a second try, so the link carries your first.
invite-memory = The link holds what the regulars had learnt of you.
