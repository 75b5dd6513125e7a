dailies = Parties du jour
figure =
    { $figure ->
        [played] { figure-played }
        [won] { figure-won }
        [streak] Série
       *[longest] Record
    }
figure-played = Jouées
figure-won = Gagnées
places = Places
game = Partie
skill-title = Précision
so-far =
    { $n ->
        [1] Après une partie
       *[other] Après { $n } parties
    }
likeness =
    { $side ->
        [below] Sous le niveau { $level }
        [above] Au-dessus du niveau { $level }
       *[about] Proche du niveau { $level }
    }
change =
    { $way ->
        [up] En hausse de { $n } depuis le mois dernier
        [down] En baisse de { $n } depuis le mois dernier
       *[same] Pas de changement net depuis le mois dernier
    }
harder = Dans les positions difficiles
unknown = Trop peu de coups
catching-up = Ajout des anciennes parties…
drill = S’entraîner : { $theme }
how = Ce qui compte
basis = Les { $most } dernières parties au plus, hors coach et deuxièmes essais. Ton niveau est jugé contre Moyen. Un thème exige { $least } coups.
game-skill = Précision { $skill }
rating = Ta cote
no-skill = Termine une partie pour voir ta précision.
hinted =
    { $n ->
        [1] Dont une avec indices.
       *[other] Dont { $n } avec indices.
    }
gave-up = Abandon
starred = { $figure }*
won-with-help =
    { $n ->
        [1] * Une victoire avec indices ou coach.
       *[other] * { $n } victoires avec indices ou coach.
    }
no-games = Aucune partie terminée.
history = Dernières parties
more = Voir plus
habit =
    { $habit ->
        [early-call] Tu dis « Menteur ! » trop tôt.
        [late-call] Tu surenchéris quand il faudrait contester.
        [rash-exact] Tu tentes trop le compte exact.
        [missed-exact] Tu rates de bons comptes exacts.
        [overbid] Tu annonces trop haut.
        [underbid] Tu annonces trop timidement.
        [wrong-face] Tu choisis la moins bonne valeur.
        [rash-double] Tu doubles trop volontiers.
        [missed-double] Tu rates de bons doubles.
        [wrong-zhai] Tu juges mal quand annoncer zhai.
       *[no-bluffs] Tu ne bluffes presque jamais.
    }
calendar-month = { CAPITAL(DATETIME($day, skeleton: "yMMMM")) }
calendar-weekday = { DATETIME($day, pattern: "ccc") }
calendar-earlier = Mois précédent
calendar-later = Mois suivant
calendar-day =
    { $state ->
        [open] { $day } : non jouée
        [begun] { $day } : en cours
        [played] { $day } : { FORM($place, emploi: "place") }
        [late] { $day } : { FORM($place, emploi: "place") }, jouée en retard
       *[future] { $day }
    }
calendar-day-assisted = { $label } ({ $assisted })
calendar-assisted = * Jouée avec indices.
calendar-note = Un jour joué en retard est en pointillés, et ne répare pas la série.
result-no-place = Sans place
