### Links

paste-label = Paste a link, a message, or any stretch of a group chat. Every daily’s result in it goes into your league.
paste-open = Open
paste-held = The chat is pasted, but is too long to show here. Press Open.
paste-reading = Reading the chat…
paste-choose = Choose exported chats
paste-private = A chat is read on this device and sent nowhere. Only its results are kept.
link-checking = Checking every move in the link…
link-own-title = Your own link
link-own-text = This link holds your own game. Send it to friends, and open the links that they send back.
link-own-elsewhere = This link holds a daily that you played on another device. It is in your row of the league.
link-to-result = See your result
spoiler-title = Spoiler ahead
spoiler-text = This shows the dice of the daily of { $day }, which you have not finished.
spoiler-anyway =
    { $purpose ->
        [replay] Watch it anyway
       *[challenge] Play it anyway
    }
early-title = Not out here yet
early-text = { CAPITAL($name) } has played the daily of { $day }. { $when } { $fate }
early-opens-soon = It opens here at midnight, in { $hours } h { $minutes } min.
early-opens-later = It opens here when that day begins.
early-kept = Their result is kept, and joins your league then.
early-again = Open this link again then.
refused-long = That game has too many moves to fit in a link.

## Sending a game

invite-about =
    { $purpose ->
        [challenge] Your friend gets your dice, rules and opponents, and sees your game only after playing.
       *[replay] This link shows the whole game, move by move, with the cups open.
    }
invite-pitch =
    { $purpose ->
        [challenge] Try my dice at Liar's Dice:
       *[replay] Watch my game of Liar's Dice:
    }
invite-second-try = That game was a second try on these dice. To be fair to your friend, the link carries your first.
invite-memory = The link also holds what the regulars had learnt of your play, so that they make the same moves.
