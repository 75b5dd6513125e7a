link-checking = Vérification des coups…
link-own-title = Ton propre lien
link-own-text = Envoie-le à tes amis, et ouvre les leurs.
link-own-elsewhere = Tu as joué cette partie sur un autre appareil. Elle est dans ta ligue.
link-to-result = Voir ton résultat
spoiler-title = Attention, spoiler
spoiler-text = Ceci montre les dés de la partie du { $day }, que tu peux encore jouer.
spoiler-anyway =
    { $purpose ->
        [replay] Regarder quand même
       *[challenge] Jouer quand même
    }
early-title = Pas encore sortie ici
early-text = { CAPITAL($name) } a joué la partie du { $day }. { $when } { $fate }
early-opens-soon = Elle ouvre ici à minuit, dans { $hours } h { $minutes } min.
early-opens-later = Elle ouvrira ici ce jour-là.
early-kept = Son résultat est conservé.
early-again = Rouvre ce lien à ce moment-là.
refused-long = Cette partie est trop longue pour un lien.

## A newcomer's welcome to a friend's link

welcome-title = Dés menteurs
welcome-dare = Mêmes dés, mêmes adversaires.
welcome-wild = Un joker compte pour toute valeur.
welcome-lesson = Essayer une manche
welcome-play = Jouer

## Sending a game

invite-about =
    { $purpose ->
        [challenge] Ton ami joue avec tes dés et tes adversaires, puis voit ta partie.
       *[replay] Ceci montre chaque coup, gobelets levés.
    }
invite-pitch =
    { $purpose ->
        [challenge] Dés menteurs : à toi de jouer avec mes dés !
       *[replay] Regarde ma partie de Dés menteurs :
    }
invite-second-try = C’était un deuxième essai : le lien contient le premier.
invite-memory = Le lien contient ce que les habitués avaient appris sur toi.
