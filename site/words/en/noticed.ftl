### What the learners have noticed

counting = Ines, Bram and Zora are comparing notes…
games =
    { $n ->
        [one] Ines, Bram and Zora share what they know. This is what your one game with them showed.
       *[other] Ines, Bram and Zora share what they know. This is what your last { $n } games with them showed.
    }
empty = Ines, Bram and Zora know nothing about you yet.
erased = Erased. Ines, Bram and Zora will meet you as a stranger.
how = Finish a game against any of the three, and this page will count how honest your bids were, how readily you called, and which faces you favoured. They see your dice only when the cups are lifted.
to-ladder = Meet the regulars
# $topic (str)
topic =
    { $topic ->
        [openings] Your opening bids
        [raises] Your raises
        [calls] Your calls
       *[faces] The faces you bid
    }
count =
    { $habit ->
        [honest-opening] On your best face
        [bluffed-opening] On a face you lacked
        [bluffed-raise] On a face you lacked
        [jump] By more than you needed to
        [called-true] True bids that you called a lie
       *[let-by] False bids that you let by
    }
of = { $times } of { $chances }
none = None yet
too-few = Too few cases to say.
no-habit = No clear habit so far.
# $habit (str)
finding =
    { $habit ->
        [honest-opening] You usually open on your best face.
        [weak-opening] You seldom open on your best face.
        [bluffed-opening] You usually open on a face you lack.
        [bluffed-raise] You often raise on a face you lack.
        [honest-raise] You seldom raise on a face you lack.
        [jump] You often raise by more than you need to.
        [called-true] You are quick to call.
        [let-by] You let most false bids by.
       *[favourite] You favour { face-plural }.
    }
# $habit (str)
danger =
    { $habit ->
        [honest-opening] That tells them what you hold, so they can bid on your dice. Open on another face now and then.
        [weak-opening] They can count on you holding few of the face that you open on. Open on your best now and then.
        [bluffed-opening] They can count you as having none, and call when you stay on it. Mix in some honest openings.
        [bluffed-raise] They can call your raises sooner. Bluff less, and those calls will cost them.
        [honest-raise] Each raise shows them part of your cup. An early bluff would hide it.
        [jump] They can wait for you to overreach, and call. A smaller raise is more often true.
        [called-true] They can bid what they hold, and let you pay for doubting it. When in doubt, look for a raise.
        [let-by] They can bluff you cheaply. Call a little sooner.
       *[favourite] Your dice do not, so they can doubt your bids on { face-plural }.
    }
terms = You lack a face when none of your dice counts as it, not even a wild 1. Your best face is one that you hold at least as many of as any other, leaving wild 1s aside.
source = All of this comes from lifted cups, and none of it from the daily or the four levels. Older games count for less and less with the three, so a habit that you drop is forgotten.
erase = Erase what they know
erase-question = Erase what they know?
erase-consequence = Ines, Bram and Zora will begin your next new game knowing nothing of you. This cannot be undone. Your results, ladder and rating stay. Old replays, links and any game under way keep what was known when they began.
erase-yes = Erase now

## What a learner has noticed. Each counts this game only, and says so.

noted-no-wild = Not even a wild 1.
noted-habit =
    { $habit ->
        [bluffed-opening]
            { $wording ->
                [0] That is the { nth } time this game you have opened on a face you lack.
                [1] You opened on a face you lack: the { nth } time this game.
               *[2] For the { nth } time this game, you opened on a face you lack.
            }
        [honest-opening]
            { $wording ->
                [0] That is the { nth } time this game you have opened on your best face.
                [1] You opened on your best face: the { nth } time this game.
               *[2] For the { nth } time this game, you opened on your best face.
            }
        [bluffed-raise]
            { $wording ->
                [0] That is the { nth } time this game you have raised on a face you lack.
                [1] You raised on a face you lack: the { nth } time this game.
               *[2] For the { nth } time this game, you raised on a face you lack.
            }
        [jump]
            { $wording ->
                [0] That is the { nth } time this game you have raised by more than you had to.
                [1] You raised by more than you had to: the { nth } time this game.
               *[2] For the { nth } time this game, you raised by more than you had to.
            }
        [called-true]
            { $wording ->
                [0] That is the { nth } time this game you have called Liar! on a true bid.
                [1] You called Liar! on a true bid: the { nth } time this game.
               *[2] For the { nth } time this game, you called Liar! on a true bid.
            }
       *[let-by]
            { $wording ->
                [0] That is the { nth } time this game you have raised over a false bid.
                [1] You raised over a false bid: the { nth } time this game.
               *[2] For the { nth } time this game, you raised over a false bid.
            }
    }
noted-favourite =
    { $wording ->
        [0] You are fond of { face-plural }: { $times } of your { $bids } bids this game.
        [1] { face-plural } again. That is { $times } of your { $bids } bids this game.
       *[2] Of your { $bids } bids this game, { $times } have been on { face-plural }.
    }
nth =
    { $times ->
        [2] second
        [3] third
        [4] fourth
        [5] fifth
        [6] sixth
        [7] seventh
        [8] eighth
        [9] ninth
        [10] tenth
        [11] eleventh
       *[12] twelfth
    }
