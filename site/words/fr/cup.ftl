prompt =
    { $state ->
        [unrolled] Secoue, ou touche pour lancer
        [down] Maintiens ici pour regarder
       *[out] Tu n’as plus de dés
    }
roll = Lancer
lift = Soulever
lower = Reposer
is-down = Le gobelet est posé.
drop =
    { $stock ->
        [lives] Perdre une vie
       *[dice] Perdre un dé
    }
regain =
    { $stock ->
        [lives] Reprendre une vie
       *[dice] Reprendre un dé
    }
next-roll =
    { $n ->
        [one] Prochain lancer : { $n } dé.
       *[other] Prochain lancer : { $n } dés.
    }
no-next-roll = Aucun dé à lancer.
new =
    { $stock ->
        [lives] Toutes les vies
       *[dice] Les cinq dés
    }
wild =
    { FACE($face) ->
        [star] Étoiles jokers
       *[other] As jokers
    }
faces = Valeur à compter
choose = Choisis une valeur à compter
counted = { CAPITAL($found) }
none = Pas { of-faces }
rolls =
    { $n ->
        [one] { $n } lancer.
       *[other] { $n } lancers.
    }
ago =
    { $unit ->
        [seconds] Le dernier, il y a { $n } s.
        [minutes] Le dernier, il y a { $n } min.
        [hours] Le dernier, il y a { $n } h.
       *[days]
            { $n ->
                [one] Le dernier, il y a { $n } jour.
               *[other] Le dernier, il y a { $n } jours.
            }
    }
