levels = Partie rapide
title = L’échelle
see = Voir l’échelle
about = Gagne chaque duel pour monter. Sans indice.
climbed = Tu as gravi tous les échelons.
standing = Ta cote est de { $rating }.
rated = Cote { $rating }
remembers = Se souvient de toi
record =
    { $wins ->
        [one] { $wins } gagné
       *[other] { $wins } gagnés
    }, { $losses ->
        [one] { $losses } perdu
       *[other] { $losses } perdus
    }
under-way = Manche { $number } · { $rules }
give-up = Abandonner
about-final = { $names } à la fois. Sans cote.
verb =
    { $doing ->
        [again] Revanche
        [begin] Jouer
       *[resume] Reprendre
    }
duel-action =
    { $doing ->
        [begin] Affronter { $name }
        [again] Revanche contre { $name }
        [resume] Reprendre contre { $name }
       *[next] Duel suivant : { $name }
    }
final-action =
    { $doing ->
        [begin] Jouer à la table d’honneur
        [again] Revanche à la table d’honneur
        [resume] Reprendre à la table d’honneur
       *[next] Ensuite : la table d’honneur
    }
no-calza = Calza ne se joue qu’à la table d’honneur.
learners = { $names } se souviennent de toi
unrated = Jouer une partie amicale
unrated-about = Habitué au choix, avec indices
shut = Pas encore ouvert
first = Bats d’abord { $name }.
opened = Battre { $name } ouvre l’échelon suivant.
gave-up = Abandonner, c’est perdre. { $change }

## The player's rating

rating-title = Ta cote
rating-none = Termine un duel pour avoir une cote.
rating-stage =
    { $stage ->
        [guess]
            { $n ->
                [1] Première estimation, après un duel.
               *[other] Première estimation, après { $n } duels.
            }
        [settling] Encore provisoire, après { $n } duels.
       *[settled] Stable, après { $n } duels.
    }
rating-likely = Sans doute entre { $low } et { $high }.
rating-graph =
    { $n ->
        [1] Ta cote, de { $first } à { $last } après un duel.
       *[other] Ta cote, de { $first } à { $last } après { $n } duels.
    }
rating-axis-rating = Cote
rating-axis-duels = Duels
rating-band = La bande se resserre au fil des duels.
rating-about = Comment marche la cote
rating-about-start = Tout le monde part de { $start }. Ce sont les surprises qui la font le plus bouger.
rating-about-scale = La cote des habitués est fixe. Avec 100 points d’avance, on gagne près de deux duels sur trois.
rating-about-games = Seuls les duels de l’échelle comptent. Abandonner, c’est perdre.
rating-first = Ta première cote est de { $rating }.
rating-rose = Ta cote monte de { $change }, à { $rating }.
rating-fell = Ta cote baisse de { $change }, à { $rating }.
rating-same = Ta cote reste à { $rating }.
