## Five a day

five-about = Les mêmes pour tous.
five-position = { $day } · { $number } sur { $size }
five-share = Dés menteurs, Cinq par jour { $iso_date } : { $right }/{ $size }
five-share-mark =
    { $mark ->
        [right] ✅
       *[wrong] 🟥
    }
five-countdown = Les cinq suivants dans { $hours } h { $minutes } min
five-ready = Les cinq du jour t’attendent
five-today = Les cinq du jour
five-more = S’entraîner encore
five-refused-date = Écris la date ainsi : 2026-12-25.
five-refused-early = Cinq par jour a commencé le { $day }.
five-refused-future = Les cinq du { $day } ne sont pas encore sortis.

## Choosing what to practise

themes = Thèmes
about =
    { $topic ->
        [mistakes] Jusqu’à les corriger.
        [calling] Contester ou surenchérir ?
        [ones] Annoncer des as, et y répondre.
        [reading] Quand les enchères priment sur le calcul.
        [bluffing] Quand une enchère douteuse vaut mieux.
       *[endgames] Il reste peu de dés.
    }
due = Cinq suivantes
left = Encore { $n }
solved =
    { $n ->
        [one] { $n } résolue
       *[other] { $n } résolues
    }
nothing-due = Rien à revoir aujourd’hui.
none-today =
    { $n ->
        [1] La suite demain.
       *[other] La suite dans { $n } jours.
    }

## One position

position = { $number } sur { $size }
step =
    { $mark ->
        [open] Position { $number } : à venir
        [right] Position { $number } : réussie
       *[wrong] Position { $number } : ratée
    }
own = Tirée de ta partie. { fresh }
fresh = Quel est le meilleur coup ?
verdict =
    { $verdict ->
        [right] Bravo : « { $best } »
        [close] Ça passe. Le meilleur : « { $best } »
       *[wrong] Raté. Le meilleur : « { $best } »
    }
best = Meilleur
played-out = « { $best } » l’a nettement emporté en simulation.
also =
    { $n ->
        [one] Aussi bon : { $moves }.
       *[other] Aussi bons : { $moves }.
    }
before = Dans la partie, tu as choisi « { $move } ».
same = Tu as aussi choisi « { $move } » dans la partie.
unreadable = La réponse enregistrée ne correspond pas.
next = Position suivante
finish = Voir ton score
back = Retour au bilan
figures = Tous les chiffres

## The end of a set

score =
    { $right ->
        [one] { $right } réussie sur { $size }
       *[other] { $right } réussies sur { $size }
    }
revisit = Touches-en une pour la revoir.
will-return = Les ratées reviennent dans « Tes erreurs ».
more = Cinq de plus
other = Autres thèmes
