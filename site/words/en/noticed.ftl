### What the learners have noticed

# Shown while loading.
counting = Comparing notes…
games =
    { $n ->
        [one] From one game with Ines, Bram or Zora.
       *[other] From your last { $n } games with Ines, Bram or Zora.
    }
empty = Ines, Bram and Zora know nothing about you yet.
erased = Erased. You are a stranger again.
how = Play one of them to see your habits.
to-ladder = Meet the regulars
# $topic (str)
topic =
    { $topic ->
        [openings] Your opening bids
        [raises] Your raises
        [calls] Your calls
       *[faces] The faces you bid
    }
# Labels for bars, each under its `topic`.
count =
    { $habit ->
        [honest-opening] On your best face
        [bluffed-opening] On a face you lacked
        [bluffed-raise] On a face you lacked
        [jump] By more than needed
        [called-true] True bids called a lie
       *[let-by] False bids let by
    }
of = { $times } of { $chances }
none = None yet
too-few = Too few to say.
no-habit = No clear habit so far.
# $habit (str)
finding =
    { $habit ->
        [honest-opening] You usually open on your best face.
        [weak-opening] You seldom open on your best face.
        [bluffed-opening] You usually open on a face you lack.
        [bluffed-raise] You often raise on a face you lack.
        [honest-raise] You seldom raise on a face you lack.
        [jump] You often raise by more than needed.
        [called-true] You are quick to call.
        [let-by] You let most false bids by.
       *[favourite] You favour { face-plural }.
    }
# Follows the `finding` of the same name. “They” are the three learners.
# $habit (str)
danger =
    { $habit ->
        [honest-opening] That shows what you hold. Vary it.
        [weak-opening] They know you hold few. Vary it.
        [bluffed-opening] They know you have none. Mix in honest openings.
        [bluffed-raise] They can call sooner. Bluff less.
        [honest-raise] Each raise shows your cup. Bluff early.
        [jump] They can wait, and call. Raise by less.
        [called-true] They can bid honestly and wait. In doubt, raise.
        [let-by] They can bluff cheaply. Call sooner.
       *[favourite] Your dice do not, so they can doubt your { face-plural }.
    }
terms = You lack a face if no die counts as it, even a wild 1. Your best face is your commonest, wild 1s aside.
source = They share what lifted cups showed, and old games fade. The daily and the levels tell them nothing.
erase = Erase what they know
erase-question = Erase what they know?
erase-consequence = They begin your next game knowing nothing. This cannot be undone. Results, rating, links and games under way stay.
erase-yes = Erase now

## What a learner has noticed. Each counts this game only, and says so.

# Said after a remark that you lacked a face.
noted-no-wild = Not even a wild { one-single }.
noted-habit =
    { $habit ->
        [bluffed-opening] You opened on a face you lack: the { nth } time this game.
        [honest-opening] You opened on your best face: the { nth } time this game.
        [bluffed-raise] You raised on a face you lack: the { nth } time this game.
        [jump] You raised by more than needed: the { nth } time this game.
        [called-true] You called a true bid a lie: the { nth } time this game.
       *[let-by] You raised over a false bid: the { nth } time this game.
    }
noted-favourite = You are fond of { face-plural }: { $times } of your { $bids } bids this game.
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
