### $emploi is a role that FORM asks for: `phrase` inside a sentence, `fin` after “finir”, and
### `place` for a place with its noun.

-language = Français
-first-rules = dudo

## Numbers, dates and lists

# The face is a figure, since “vingt deux” would read as 22.
bid =
    { FACE($face) ->
        [star]
            { $n ->
                [one] { SPELL($n, genre: "f") } étoile
               *[other] { SPELL($n, genre: "f") } étoiles
            }
       *[other] { SPELL($n) } { face-plural }
    }
bid-zhai = { bid } zhai
zhai-mark = Z
face-single =
    { FACE($face) ->
        [star] étoile
       *[other] { $face }
    }
face-plural =
    { FACE($face) ->
        [star] étoiles
        [1] as
       *[other] { $face }
    }
a-face =
    { FACE($face) ->
        [star] une étoile
        [1] un as
       *[other] un { $face }
    }
of-faces =
    { FACE($face) ->
        [star] d’étoiles
        [1] d’as
       *[other] de { $face }
    }
one-single =
    { FACE(1) ->
        [star] étoile
       *[other] as
    }
one-plural =
    { FACE(1) ->
        [star] étoiles
       *[other] as
    }
a-one =
    { FACE(1) ->
        [star] une
       *[other] un
    } { one-single }
of-name =
    { STARTS($name, with: "a e i o u") ->
        [yes] d’{ $name }
       *[no] de { FORM($name, emploi: "phrase") }
    }
lives =
    { $n ->
        [one] { $n } vie
       *[other] { $n } vies
    }
between-sentences = { " " }
between-dice = { " " }
weekday-letter = { DATETIME($day, pattern: "ccccc") }
date =
    { DATETIME($day, pattern: "d") ->
        [1] 1er
       *[other] { DATETIME($day, pattern: "d") }
    } { DATETIME($day, pattern: "MMM y") }
percent = { PERCENT($number) }
percent-tiny = moins de { PERCENT(1) }
percent-huge = plus de { PERCENT(99) }
spelt =
    { $n ->
        [0] zéro
        [1]
            { $genre ->
                [f] une
               *[other] un
            }
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
        [7] sept
        [8] huit
        [9] neuf
        [10] dix
        [11] onze
        [12] douze
        [13] treize
        [14] quatorze
        [15] quinze
        [16] seize
        [17] dix-sept
        [18] dix-huit
        [19] dix-neuf
        [20] vingt
        [21]
            { $genre ->
                [f] vingt et une
               *[other] vingt et un
            }
        [22] vingt-deux
        [23] vingt-trois
        [24] vingt-quatre
        [25] vingt-cinq
        [26] vingt-six
        [27] vingt-sept
        [28] vingt-huit
        [29] vingt-neuf
        [30] trente
       *[other] { $n }
    }
place =
    { $place ->
        [0]
            { $emploi ->
                [fin] sur abandon
               *[other] Abandon
            }
        [1]
            { $emploi ->
                [fin] en tête
                [place] 1re place
               *[other] 1er
            }
       *[other]
            { $emploi ->
                [place] { $place }e place
               *[other] { $place }e
            }
    }

## Names

tab = { $screen } · Dés menteurs
rules =
    { $preset ->
        [wild-ones] As jokers
        [spot-on] Pile-poil
        [dudo] Dudo
        [pub] Pub
        [bluff] Bluff
        [dahua] Dés chinois
        [perudo] Perudo officiel
        [liars-bar] Liar’s Bar
       *[house] { rules-house }
    }
rules-house = Règles maison
level =
    { $level ->
        [easy] Facile
        [medium] Moyen
        [hard] Difficile
        [master] Maître
       *[mixed] Table variée
    }
level-regulars = Les habitués
level-unknown = Ordinateur
level-friends = Amis
call =
    { $call ->
        [liar] { call-liar }
        [spot-on] Pile !
        [calza] Calza !
        [double] Double !
       *[pass] { call-pass }
    }
call-liar = Menteur !
call-pass = Passer
table-name = { $rules } · { $level }
game-kind =
    { $kind ->
        [daily] Partie du { $day }
        [late] Partie du { $day }
        [practice] Entraînement · { $day }
        [live] En direct · { $day }
       *[challenge] Les dés d’un ami
    }
ladder-game = Échelle · { $step }
ladder-final = Table d’honneur
you =
    { $emploi ->
        [phrase] toi
       *[other] Toi
    }
    .person = you
friend = Ami
player = Joueur { $number }
namesake = { $name } ({ $number })
with-level =
    { $n ->
        [one] { $names } ({ $level })
       *[other] { $names } (niveau { $level })
    }
character =
    { $character ->
        [tick] Tic
        [spool] Bobine
        [button] Bouton
        [thimble] Grelot
        [tack] Punaise
        [cog] Rouage
        [rivet] Rivet
        [piston] Piston
        [dial] Cadran
        [ratchet] Cliquet
        [flint] Silex
        [anvil] Enclume
        [spike] Pointe
        [vice] Étau
        [tongs] Tenaille
        [abacus] Boulier
        [zenith] Zénith
        [prism] Prisme
        [axiom] Axiome
        [orrery] Orbite
        [finch] Finch
        [mabel] Mabel
        [otto] Otto
        [ines] Inès
        [bram] Bram
       *[zora] Zora
    }
regular-style =
    { $regular ->
        [finch] Ne ment jamais : il n’annonce que des valeurs qu’il a.
        [mabel] Ne croit personne : elle conteste tôt.
        [otto] Fonce : il monte plus que nécessaire.
        [ines] Te suit : elle ajoute souvent un seul dé à ton enchère. Elle apprend.
        [bram] Tend des pièges : il commence par une valeur qu’il n’a pas. Il apprend.
       *[zora] N’a aucune habitude, et apprend le plus vite les tiennes.
    }

## Getting about

back = Retour
close = Fermer
dismiss = Masquer
way-menu = Menu
way-daily = Jouer la partie du jour
way-retry = Réessayer
notice =
    { $notice ->
        [your-turn] À toi à la table en direct. Retournes-y pour jouer.
        [result-changed] Le résultat d’une partie en direct a été corrigé.
        [not-saving] Rien n’est enregistré : stockage bloqué ou plein. Si tu fermes la page, ce qui est nouveau sera perdu. Pour faire de la place, abandonne de vieilles parties ou retire un ami.
        [damaged] Une donnée abîmée a été mise de côté. Le reste est intact.
       *[newer] Une donnée exige une version plus récente. Mets à jour pour l’ouvrir.
    }
refused-title = Ouverture impossible
refused-address = Cette page n’existe pas.
refused-rules =
    { $fault ->
        [unknown-preset] Aucun jeu ne s’appelle « { $word } ». Essaie de mettre à jour.
        [unknown-option] Aucune règle maison ne s’appelle « { $word } ». Essaie de mettre à jour.
        [unknown-value] « { $word } » n’est pas jouable. Essaie de mettre à jour.
        [repeated-option] « { $word } » figure deux fois.
        [clash] « { $word } » est incompatible avec les autres règles.
       *[needs-more-dice] « { $word } » exige au moins deux dés chacun.
    }
refused-clock = Cet appareil indique le { $day }. Règle la date.
refused-game = Cette partie n’est pas dans ce navigateur. Pour en envoyer une, choisis « Défier un ami ».
refused-gave-up = Une partie abandonnée n’a pas de bilan.
refused-unreviewed = Impossible d’évaluer les coups avec ces règles.
refused-bot = { $name } exige une version plus récente. Mets le jeu à jour.
refused-bot-rules = L’ordinateur ne connaît pas ces règles. Essaie de mettre à jour.
fetching-title = Un instant
fetching-text = Chargement…
fetching-failed = Échec du chargement. Vérifie ta connexion.

## Games that wait, and the ways to other screens

menu-past = Jours passés
five-title = Cinq par jour
menu-round-with = Manche { $number } avec { FORM($names, emploi: "phrase") }
menu-live-with = En direct avec { FORM($names, emploi: "phrase") }
menu-round-awaiting = Manche { $number } · c’était à { $name } de jouer
menu-rematch = Revanche possible
menu-not-started = Pas commencée
menu-discard = Abandonner : { $game }
menu-computer = Contre l’ordinateur
menu-ladder = Échelle
opponents-title = Choisir un adversaire
menu-resume = Reprendre
board-title = Plateau d’analyse
discard-title = Abandonner la partie ?
discard-live = Tu perds ta place. Pour prévenir les autres, pars depuis la table.
discard-duel = Cette défaite compte pour ta cote.
discard-final = C’est une défaite : tu prends la dernière place.
discard-keep = La garder
discard-yes = Abandonner

## Sharing

send-name = Ton nom
send-name-why = Ton nom, pour tes amis
send-name-keep = Valider
portrait = Ton portrait
portrait-name =
    { $portrait ->
        [initial] Ton initiale
        [fox] Renard
        [owl] Hibou
        [bear] Ours
        [frog] Grenouille
        [cat] Chat
        [pig] Cochon
       *[rabbit] Lapin
    }
portrait-any-letter = Aa
send-named = Pour tes amis, tu es { $name }. Modifiable dans les Réglages.
send-name-first = Indique d’abord ton nom.
spoken-scores = Précision { $skill }. Chance { $luck }.
sharing-share = Partager
sharing-copy =
    { $what ->
        [result] Copier le résultat
       *[link] Copier le lien
    }
sharing-copying = Copie…
sharing-copied = Copié.
sharing-copy-failed = Copie impossible. Le texte est sélectionné.
sharing-share-failed = Partage impossible. Utilise « Copier ».
invite-title =
    { $purpose ->
        [challenge] { invite-challenge-title }
       *[replay] { invite-replay-title }
    }
invite-challenge-title = Défier un ami
invite-replay-title = Partager ce replay
invite-local = Cette copie n’est pas en ligne : ton ami colle le lien dans « Ligue ».
invite-honour = Les coups sont vérifiés, mais on peut regarder les dés avant.
paste-title = Ouvrir un lien
link-refused =
    { $cause ->
        [empty] Colle d’abord un lien.
        [not-ours] Ce n’est pas un lien des Dés menteurs.
        [cut-short] Ce lien est tronqué. Redemande-le.
        [damaged] Ce lien a été modifié en route. Redemande-le.
        [illegal] { link-refused-illegal }
        [newer] Ce lien exige une version plus récente. Mets le jeu à jour.
        [too-large] C’est trop long : un lien fait au plus 4 000 caractères.
       *[no-moves] { link-refused-no-moves }
    }
link-refused-illegal = Ce lien contient un coup impossible.
link-refused-no-moves = Ce résultat ne peut pas compter sans son lien.
link-to-league = Voir la ligue
compare-your-friend = ton ami
compare-play = Jouer la partie du { $day }

## Rules and settings

setup-title = Chacun son tour
option =
    { $option ->
        [ones] Rôle des as
        [exact] Compte exact
        [open-ones] Ouvrir aux as
        [palifico] Palifico
        [anyone-calls] Contester hors tour
        [dice] Dés par joueur
        [lives] Vies
        [loss] Dés perdus
        [double] Le double
        [players] Joueurs
        [palifico-round] Manche palifico
        [bidder] La dernière enchère vient du joueur
        [hints] Indices
        [pace] Rythme
        [sound] Son et vibrations
        [chatter] Bavardage
        [tips] Conseils
        [coach] Coach
       *[shortcuts] Raccourcis à une touche
    }
value =
    { $value ->
        [plain] Simples
        [wild] Jokers
        [wild-high] Jokers forts
        [wild-double] Jokers doubles
        [stars] Étoiles
        [zhai] Zhai
        [open] Ouvert
        [exact] Exact seul
        [one] Un
        [difference] L’écart
        [none] Sans
        [spot-on] Pile
        [calza] Calza
        [yes] Oui
        [no] Non
        [relaxed] Calme
        [brisk] Vif
        [instant] Immédiat
        [on] Oui
       *[off] Non
    }

## The card that sets two moves side by side

reasons-earlier = Les enchères jusqu’ici
reasons-opening = Pas encore d’enchère
reasons-chance = Probabilité
reasons-holds = Enchère vraie
reasons-called = On te conteste
reasons-wins = Tu gagnes
reasons-no-figure = –
reasons-role =
    { $role ->
        [better] Meilleur
        [worse] { reasons-role-worse }
       *[close] Proche
    }
reasons-role-worse = Moins bon

## Titles and words that several features share

log-round = Manche { $number }
result-wins =
    { PERSON($name) ->
        [you] Tu gagnes !
       *[other] { $name } gagne !
    }
result-still-in = En jeu
result-no-finish = N’a pas fini
result-review = Bilan
result-replay = Revoir
help-title = Comment jouer
cup-title = Juste un gobelet
live-title = Table en direct
live-remains = Mais l’appareil de l’hôte détient les dés de l’ordinateur, un perdant peut filer, et quiconque a le lien peut regarder.
live-your-turn = À toi
live-cancel = Annuler
drill-title = Entraînement
drill-retry = Réessayer
drill-board = Analyser
replay-title = Replay
review-working = Bilan de ta partie…
stats-title = Statistiques
stats-hints =
    { $n ->
        [one] { $n } indice
       *[other] { $n } indices
    }
stats-coached = Avec coach
calendar-title = Calendrier
settings-title = Réglages
noticed-title = Ce qu’ils ont remarqué
