### The ladder

title = The ladder
see = See the ladder
about = Beat each regular, one against one, to reach the next.
climbed = You have won every step of the ladder.
standing = Your rating is { $rating }.
rated = Rated { $rating }
remembers = Remembers you
record = Won { $wins }, lost { $losses }
under-way = Round { $number } · { $rules }
give-up = Give up
about-final = { $names }, all at once. It leaves your rating as it is.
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
no-calza = Wild 1s, but no opening on them. Calza! needs three players, so only the final has it.
terms = There are no hints on the ladder, and giving up is a loss.
learners = { $names } remember how you play
unrated = Play an unrated game
unrated-about = Against any regular, with hints
shut = Not open yet
first = You have not reached that step of the ladder. Your next opponent is { $name }.
opened = Your first win against { $name } opens the next step.
gave-up = You gave this game up, so it counts as a loss. { $change }

## The player's rating

rating-title = Your rating
rating-none = Finish a duel to get a rating: a number that shows how strong you are.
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
rating-likely = Your real strength is probably between { $low } and { $high }.
rating-graph =
    { $n ->
        [one] A graph of your rating, from { $first } at the start to { $last } after one duel.
       *[other] A graph of your rating, from { $first } at the start to { $last } after { $n } duels.
    }
rating-axis-rating = Rating
rating-axis-duels = Duels
rating-band = The shaded band allows for the luck of the dice. More duels make it narrower, but it never closes.
rating-about = How the rating works
rating-about-start = Everyone starts at { $start }. A win raises your rating and a loss lowers it, and a surprise counts for more.
rating-about-scale = Each regular has a fixed rating. If yours is the same, you should win half your duels; if it is 100 higher, nearly two in three.
rating-about-games = Only duels on the ladder count, not the top table. Giving one up is a loss.
rating-first = Your first rating is { $rating }.
rating-rose = Your rating rose by { $change }, to { $rating }.
rating-fell = Your rating fell by { $change }, to { $rating }.
rating-same = Your rating stays at { $rating }.
