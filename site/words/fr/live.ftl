about-opening = Joue entre amis, un téléphone chacun.
about-joining = Un ami t’invite aux Dés menteurs. Les retardataires regardent, et jouent la partie suivante.
about-opening-group = Une table pour { $group }. Ses membres la verront sur leur accueil.
about-joining-group = Une table pour { $group }. Les retardataires regardent, et jouent la partie suivante.
name = Ton nom
open = Ouvrir une table
join = Rejoindre
watch = Juste regarder
seat-elsewhere = Déjà à table dans un autre navigateur ou l’appli ? Ta place y est.
move-seat = Transfère-la ici avec une sauvegarde.
relays =
    { $n ->
        [one] Jouer ou regarder te connecte à un relais, un serveur qui transmet les coups.
       *[other] Jouer ou regarder te connecte à des relais : des serveurs tiers.
    }
is-it-fair = Peut-on tricher ?
relays-see = Un relais voit ton adresse IP et l’heure des envois, jamais les noms, les coups ni les dés.
fair = Aucun appareil ne peut voir les dés d’une autre personne, ni choisir les siens.
patience = Après { $wait } sans coup, les autres peuvent continuer, ou arrêter sans gagnant.
wait =
    { $pace ->
        [now] 60 secondes
       *[days] 2 jours
    }
pace = Rythme
pace-name =
    { $pace ->
        [now] Maintenant
       *[days] En différé
    }
paced =
    { $pace ->
        [now] Se joue maintenant.
       *[days] Se joue sur plusieurs jours.
    }
status =
    { $status ->
        [loading] Connexion…
        [connecting] Connexion…
        [unavailable] { status-unavailable }
        [slow] Le seul relais est lent. Envoi…
        [offline] Pas de connexion. Nouvel essai…
       *[refused] Tous les relais refusent. Nouvel essai…
    }
status-unavailable = Échec du chargement. Vérifie ta connexion.
not-storing = La table en direct ne peut pas continuer : stockage bloqué ou plein.
finding = Recherche de la table…
own-table = Ouvrir ta propre table
outside =
    { $stage ->
        [looking] Table introuvable. Une table dure { $days } jours. Demande à son hôte de la rouvrir.
        [newer] Cette table exige une version plus récente. Mets le jeu à jour.
       *[closed] L’hôte a fermé cette table.
    }
awaited = { FORM($names, emploi: "phrase") }
shaking = On secoue les gobelets. On attend { awaited }.
dealing = On secoue les gobelets.
catching-up = Rattrapage…
part-missing = Un bout de la partie manque, jusqu’au retour de quelqu’un qui l’a vu.
hosted = { $name } (chez { FORM($host, emploi: "phrase") })
qr = Le QR code du lien
scan = Scanne pour rejoindre
scan-for-next = Scanne pour jouer la prochaine
invite = Inviter
link-copied = Lien copié.
free-seat = Place libre
all-seated = Toutes les places sont prises
change = Changer
more = Plus
seated =
    { $n ->
        [one] { $n } joueur.
       *[other] { $n } joueurs.
    }
member-you = Toi.
member-host = Hôte.
member-computer = Ordina­teur, { $level }.
member-unready = N’a pas confirmé.
member-ready = Veut rejouer.
add-name = Ajouter ton nom
rename = Changer de nom
wins =
    { $n ->
        [one] { $n } victoire
       *[other] { $n } victoires
    }
remove = Retirer { $name }
remove-question = Retirer { $name } ?
remove-consequence = { $name } ne pourra pas revenir.
remove-yes = Oui, retirer
rules = { $rules }.
house-rules = { $rules }, avec des règles maison.
house-rule = { $option } : { $value }.
hints-on = Indices permis.
hints-off = Sans indice.
add-computer = Ajouter un ordinateur
add = Ajouter un ordinateur de niveau { $level }
more-rules = Indices et règles maison
news-alone = Invite tes amis.
news-others-unready = Les autres ne sont pas prêts.
news-ready = Joue quand tout le monde est là.
news-unready = Qui n’est pas prêt ne fera que regarder.
news-guest = Tu as ta place. À { $name } de lancer.
news-unseated = Tu n’as pas de place : tu regarderas.
news-watcher = Tu regarderas quand { $name } lancera la partie.
news-full = Table complète. Tu peux regarder.
news-removed = L’hôte a retiré ta place. Tu peux regarder.
start = Jouer
close = Fermer la table
close-question = Fermer cette table ?
close-consequence = On ne pourra pas la rouvrir.
close-yes = Oui, fermer
leave = Quitter la table
round = Manche { $number } · En ligne
round-slow = Manche { $number } · Relais lent
turn = C’est à toi.
hurry =
    { $way ->
        [go-on] Après { $wait }, les autres pourront continuer sans toi.
       *[end] Après { $wait }, la partie pourra être arrêtée.
    }
hurry-now =
    { $way ->
        [go-on] Les autres peuvent désormais continuer sans toi.
       *[end] La partie peut désormais être arrêtée.
    }
waiting = On attend { awaited }.
waiting-for-many = On attend { $n } joueurs.
soon =
    { $way ->
        [go-on] Après { $wait }, tu pourras continuer sans les absents.
       *[end] Après { $wait }, tu pourras arrêter la partie.
    }
waited = Aucun coup depuis plus de { $wait }
waited-note = Tu peux encore attendre.
waited-watching = Reste, ou passe à la partie suivante.
reveal = Manche { $number } terminée.
reveal-you-next = Manche { $number } terminée. Ensuite, à toi.
reveal-behind = Manche { $number } terminée. La suivante a commencé.
reveal-watching = Manche { $number } terminée. Tu regardes.
reveal-last = C’était la dernière manche.
coming-in =
    { $coming ->
        [next] Manche suivante dans { $seconds }…
       *[result] Résultat dans { $seconds }…
    }
coming-soon =
    { $coming ->
        [next] Manche suivante dans { $n } secondes.
       *[result] Résultat dans { $n } secondes.
    }
watching = Tu regardes
watching-note =
    { $why ->
        [late] La partie a commencé sans toi. Joue la suivante.
        [chosen] Tu peux jouer la partie suivante.
        [elsewhere] Si tu joues, ta place est dans le navigateur d’origine, ou sa sauvegarde.
        [removed] L’hôte a retiré ta place.
        [out] Tu es hors jeu.
       *[left] La partie a continué sans toi.
    }
stay = Garde cette page ouverte
watching-host = Cet appareil fait jouer les ordinateurs.
still-waiting = On attend toujours { awaited }.
gone = On continue sans { awaited }, avec de nouveaux dés.
voting = Votes pour continuer sans { awaited } : { $votes } sur { $needed }.
voting-on-you = On vote pour t’exclure. Joue pour rester.
vote = Continuer sans { awaited }
vote-question = Continuer sans { awaited } ?
vote-consequence = Avec { $n } voix, c’est fini pour { awaited }, et la manche est relancée.
vote-computers = Les ordinateurs { of-name } partent aussi.
confirm =
    { $asked ->
        [vote] Oui, continuer
        [end] Oui, arrêter
       *[leave] Oui, quitter
    }
end = Arrêter la partie
end-question = Arrêter cette partie ?
end-consequence = Elle s’arrête pour tous, sans gagnant.
options = Réglages, ou quitter
this-table = Cette table
say = Dire un mot
says =
    { PERSON($name) ->
        [you] Tu as dit « { $remark } »
       *[other] { $name } : « { $remark } »
    }
said = « { $remark } »
farewell = Dire « Belle partie ! »
no-remark = Un mot entre deux coups, vingt par partie.
mute-remarks = Couper le bavardage
leave-game = Quitter la partie
leave-question = Quitter cette partie ?
leave-consequence = Tu ne pourras pas revenir.
leave-computers = Tes ordinateurs partent aussi.
remark =
    { $remark ->
        [hello] Salut !
        [hmm] Hum…
        [really] Ah bon ?
        [nice] Bien joué !
        [ouch] Aïe.
       *[thanks] Belle partie !
    }
over = La partie est finie
left =
    { PERSON($name) ->
        [you] La partie a continué sans toi.
       *[other] La partie a continué sans { $name }.
    }
resigned =
    { PERSON($name) ->
        [you] Tu as abandonné.
       *[other] { $name } a abandonné.
    }
unfinished = Inachevée
ended =
    { PERSON($name) ->
        [you] Tu as arrêté la partie. Personne ne gagne.
       *[other] { $name } a arrêté la partie après une attente. Personne ne gagne.
    }
stopped = Partie interrompue
stop =
    { $cause ->
        [wrong-cup] L’appareil { of-name } a montré de faux dés.
        [illegal-move] L’appareil { of-name } a envoyé un coup interdit.
        [computer-move] L’appareil { of-name } a choisi le coup d’un ordinateur.
        [deserted] Il restait trop peu de joueurs. Personne ne gagne.
        [crossed] Les coups de deux appareils se sont croisés. Personne ne gagne.
        [two-starts] Elle a été lancée deux fois en même temps.
       *[too-long] Elle a duré trop longtemps.
    }
score = Victoires à cette table
rematch = Revanche
join-next = Jouer la prochaine
no-seat = Il n’y a plus de place.
