### Choosing an opponent, and the ladder

levels = Quick game
title = The ladder
see = See the ladder
about = Win each duel to reach the next. No hints.
climbed = You have won every step.
standing = Your rating is { $rating }.
# A regular’s rating.
rated = Rated { $rating }
remembers = Remembers you
record = Won { $wins }, lost { $losses }
under-way = Round { $number } · { $rules }
give-up = Give up
# The top table, where you play them all together.
about-final = { $names } at once. Unrated.
# A small button: about 10 letters.
# $doing (str)
verb =
    { $doing ->
        [again] Rematch
        [begin] Play
       *[resume] Resume
    }
# $doing (str)
duel-action =
    { $doing ->
        [begin] Play { $name }
        [again] Rematch with { $name }
        [resume] Resume against { $name }
       *[next] Next: duel { $name }
    }
# $doing (str)
final-action =
    { $doing ->
        [begin] Play at the top table
        [again] Rematch at the top table
        [resume] Resume at the top table
       *[next] Next: the top table
    }
no-calza = Only the top table has Calza!
learners = { $names } remember you
unrated = Play an unrated game
unrated-about = Any regular, with hints
shut = Not open yet
first = Beat { $name } first.
opened = Beating { $name } opens the next step.
# $change is a sentence, such as `rating-fell`.
gave-up = Giving up is a loss. { $change }

## The player's rating

rating-title = Your rating
rating-none = Finish a duel to get a rating.
rating-stage =
    { $stage ->
        [guess]
            { $n ->
                [one] A first guess, from one duel.
               *[other] A first guess, from { $n } duels.
            }
        [settling] Still settling, after { $n } duels.
       *[settled] Settled, after { $n } duels.
    }
rating-likely = Probably between { $low } and { $high }.
rating-graph =
    { $n ->
        [one] Your rating, from { $first } to { $last } after one duel.
       *[other] Your rating, from { $first } to { $last } after { $n } duels.
    }
rating-axis-rating = Rating
rating-axis-duels = Duels
rating-band = The band narrows as you play.
rating-about = How the rating works
rating-about-start = Everyone starts at { $start }. A surprise moves it most.
rating-about-scale = The regulars’ ratings are fixed. A lead of 100 wins nearly two duels in three.
rating-about-games = Only ladder duels count. Giving up is a loss.
rating-first = Your first rating is { $rating }.
rating-rose = Your rating rose by { $change }, to { $rating }.
rating-fell = Your rating fell by { $change }, to { $rating }.
rating-same = Your rating stays at { $rating }.
