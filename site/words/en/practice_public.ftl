### What `features/practice/public/` says before the rest of that feature has arrived.

# $topic (str)
topic =
    { $topic ->
        [mistakes] Your mistakes
        [calling] Calling
        [ones] Wild 1s
        [reading] Reading bids
        [bluffing] Bluffing
       *[endgames] End-games
    }
