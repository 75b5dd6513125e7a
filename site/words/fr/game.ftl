result-house-wins = La maison gagne
result-placed = Tu finis { FORM($place, emploi: "fin") }
result-among = { FORM($place, emploi: "place") }, { $standing }
result-won-among = Tu gagnes, { $standing } !
result-par = Le par : { FORM($place, emploi: "place") }, celle d’un ordinateur expert avec ces dés.
result-beat-par = Tu bats le par : un ordinateur expert finit { FORM($place, emploi: "fin") } avec ces dés.
result-practice-note = L’entraînement ne compte pas.
result-coached = Avec l’aide du coach
result-hinted =
    { $n ->
        [one] Avec { $n } indice
       *[other] Avec { $n } indices
    }
result-unfinished = Inachevée
result-left = Tu as quitté cette partie
result-skill = Précision
result-out-of = /100
result-review-seat = Bilan { of-name }
result-again = Rejouer
result-more = Plus
result-practice = S’entraîner avec ces dés
result-watch = Voir la fin
result-countdown = Prochaine partie du jour dans { $hours } h { $minutes } min
result-backup = Sauvegarder ta série ?
mark =
    { $mark ->
        [won] manche gagnée
        [lost] un dé perdu
       *[watched] simple témoin
    }
mark-dice = { $n } dés perdus
mark-lives =
    { $n ->
        [one] une vie perdue
       *[other] { $n } vies perdues
    }
refused-level = Les niveaux sont { $levels }.
refused-date = Écris la date ainsi : 2026-12-25, à partir de l’an 2000.
refused-future = La partie du { $day } n’est pas encore sortie.
ladder-banner = Sans indice. Abandonner, c’est perdre
ladder-banner-goal =
    { $stock ->
        [lives] Reste en vie pour gagner. Abandon = défaite
       *[dice] Garde des dés pour gagner. Abandon = défaite
    }
install-offer = Installer l’appli, ou un rappel

## Friends on the same dice

a-friend = un ami
to-beat = { CAPITAL($name) } a fini { FORM($place, emploi: "fin") }
standing =
    { $how ->
        [ahead] devant { $whom }
        [level] à égalité avec { $whom }
       *[behind] derrière { $whom }
    }
some-friends =
    { $n ->
        [one] { $n } ami sur { $total }
       *[other] { $n } amis sur { $total }
    }
all-friends = les { $n } amis

## The table

banner-new-day = Nouvelle partie du jour ! Joue-la
banner-resumed = Ta partie du { $day }
banner-late = Partie passée, sans série. Joue celle du jour
banner-rival = { to-beat } avec ces dés
banner-rival-late = Partie d’un autre jour. { to-beat }
banner-rival-goal =
    { $stock ->
        [lives] { to-beat }. Reste en vie pour gagner
       *[dice] { to-beat }. Garde des dés pour gagner
    }
banner-goal =
    { $stock ->
        [lives] Le dernier joueur en vie gagne
       *[dice] Le dernier à avoir des dés gagne
    }

## The best of a game

honour-first-win = Ta première victoire à la partie du jour.
honour-best-place = { FORM($place, emploi: "place") } : ton record à la partie du jour.
honour-best-skill = Ta meilleure précision à la partie du jour.
honour-milestone = { $n } jours d’affilée !
honour-unlucky = Les dés étaient contre toi.
feat =
    { $deed ->
        [bluff] Manche { $round } : ton bluff à { $bid } est passé.
        [stood] Manche { $round } : { $name } a contesté ton enchère, { $bid }, et perdu.
        [caught] Manche { $round } : tu as démasqué { $name } sur { $bid }.
       *[exact] Manche { $round } : tu as trouvé le compte exact, { $bid }.
    }

## Its next step

next-compare-named = Comparer avec { $name }
next-compare = Comparer avec ton ami
league = Ligue
next-group = { $group } : voir le classement
next-league =
    { $n ->
        [one] { $group } : { $n } ami a joué
       *[other] { $group } : { $n } amis ont joué
    }
next-today = La partie du jour t’attend
next-five = Les cinq problèmes du jour
next-duel = Sur l’échelle : { $step }

## Sending a daily

send-title = Envoyer à tes amis
send-key = Par manche : ✅ gagnée, 🟥 un dé perdu, ⬜ simple témoin.
send-form = Quoi envoyer
send-form-name =
    { $form ->
        [link] Avec lien
        [plain] Sans lien
        [words] En mots
       *[picture] Image
    }
send-save = Enregistrer
send-saved = Téléchargement de { $file }.
send-picture-failed = Ce navigateur ne partage pas d’images. Utilise « Enregistrer ».
share-title = Dés menteurs n° { $daily }
share-place = { FORM($place, emploi: "place") } sur { $seats }
share-won = 🏆 { $outcome }
share-mark =
    { $mark ->
        [won] ✅
        [lost] 🟥
       *[watched] ⬜
    }
share-skill = Précision { $skill }
share-beat-par = Mieux que le par
share-hints =
    { $n ->
        [one] { $n } indice
       *[other] { $n } indices
    }
share-streak =
    { $n ->
        [one] Série de { $n } jour
       *[other] Série de { $n } jours
    }
share-late = Jouée en retard
share-both = { $first } · { $second }
spoken-placed = { share-title } : j’ai pris la { $outcome }.
spoken-calls =
    { $n ->
        [one] J’ai gagné { $n } manche sur { $rounds }.
       *[other] J’ai gagné { $n } manches sur { $rounds }.
    }
spoken = { $what }.
card-title = Dés menteurs n° { $daily }
card-by = { $name } · { $day }
card-won = J’ai gagné !
sharing-scoring = Calcul de ton score…
