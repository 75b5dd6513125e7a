title = Dés menteurs
welcome-title = Le principe
welcome-roll-name = Lance en secret
welcome-roll = Chacun cache cinq dés. Le dernier à en avoir gagne.
welcome-bid-name = Surenchéris à ton tour
welcome-bid = « Quatre 5 » : au moins quatre parmi tous les dés.
welcome-call-name = Ou dis « Menteur ! »
welcome-call = On lève les gobelets, et qui a tort perd un dé.
daily = Partie du jour
daily-pitch = Les mêmes dés pour tous
daily-begun = Tu en es à la manche { $number }
daily-done = Tu as fini { FORM($place, emploi: "fin") }
daily-won = Tu as gagné !
daily-play = Jouer
daily-resume = Reprendre
daily-share = Voir, partager
streak =
    { $n ->
        [one] Série de { $n } jour
       *[other] Série de { $n } jours
    }
lesson = Tu débutes ? Leçon en 2 minutes
lesson-decline = Pas de leçon, merci
lesson-declined = La leçon est dans « Comment jouer ».
five-about = Petits problèmes
five-begun =
    { $n ->
        [one] { $n } réponse sur 5
       *[other] { $n } réponses sur 5
    }
five-done = { $n } sur 5 aujourd’hui
games = Parties en cours
all-games = Toutes les parties
friends = Entre amis
live = Un téléphone chacun
league = Ligue
league-about = Comparez vos résultats
friends-today =
    { $n ->
        [one] { $names } a joué aujourd’hui
       *[other] { $names } ont joué aujourd’hui
    }
friends-today-counted =
    { $n ->
        [one] { $n } ami a joué aujourd’hui
       *[other] { $n } amis ont joué aujourd’hui
    }
table-about = Un appareil, ou juste un gobelet
opponents = Quatre niveaux et une échelle
known-as = Perudo, Bluff, Liar’s Bar, 大话骰
learn = Progresser
practice = Entraînement
restore = Déjà joué ? Restaure une sauvegarde
offline = Marche hors ligne
update = Passer à la nouvelle version
