title = Ligue
spans = Période
span =
    { $span ->
        [day] Jour
        [week] Semaine
        [month] Mois
       *[all] Tout
    }
period =
    { $span ->
        [day] { $day }
        [week] Semaine du { $day }
        [month] { CAPITAL(month) }
       *[all] Depuis le début
    }
month = { DATETIME($day, skeleton: "yMMMM") }
state =
    { $state ->
        [open] En cours
       *[over] Terminé
    }
earlier = Avant
later = Après
no-result = Sans résultat
only-late = En retard
unknown = …
points =
    { $n ->
        [one] point
       *[other] points
    }
of-seats = sur { $n }
days =
    { $n ->
        [one] { $n } jour
       *[other] { $n } jours
    }
titles =
    { $n ->
        [one] { $n } titre
       *[other] { $n } titres
    }
illegal =
    { $n ->
        [one] { $n } résultat a été retiré, car son lien contient un coup impossible.
       *[other] { $n } résultats ont été retirés, car leurs liens contiennent des coups impossibles.
    }
scoring = De la 1re à la 4e place : 4, 3, 2 et 1 points, si tu joues le jour même. Ton pire jour sur sept est écarté, et la précision départage.
champion =
    { $n ->
        [one] Titre,
       *[other] Titre partagé,
    } { $span ->
        [month] { month }
       *[other] semaine du { $day }
    }
week-key = Chaque jour montre la place. Barrée, elle ne compte pas.
still-open = En cours jusqu’à la fin de son dernier jour dans le monde entier
began = La ligue a commencé le { $day }, à l’arrivée d’un deuxième joueur.
head-to-head = Tes face-à-face
record-leads =
    { PERSON($name) ->
        [you] Tu mènes { $most }–{ $least }.
       *[other] { $name } mène { $most }–{ $least }.
    }
record-level = Égalité, { $n }–{ $n }.
record-draws =
    { $n ->
        [one] { $n } nul.
       *[other] { $n } nuls.
    }
record-none = Pas encore de jour à comparer.
record-working = Calcul en cours…
namesake = Qui est { $name } ? Renomme cette ligne, ou fusionne-la avec une autre.
paste = Coller lien ou discussion
copy = Copier le classement
copy-title = Dés menteurs · { $group } · { $period }
copy-league = Ligue
copy-row = { $rank }. { $name } · { $score } · précision { $skill }
copy-unscored = { $rank }. { $name } · { $score }
copy-points =
    { $n ->
        [one] { $n } pt
       *[other] { $n } pts
    }
copy-me = Moi
copy-champion =
    { $n ->
        [one] 👑 Titre : { $names }
       *[other] 👑 Titre partagé : { $names }
    }
copy-unsettled = (Certains résultats sont en cours de calcul.)
empty-title = Qui ment le mieux parmi tes amis ?
empty-text = Les mêmes dés pour tous, chaque jour.
empty-start = Crée un groupe et envoie son lien.
empty-friends = Tes amis le rejoignent, sans compte.
empty-play = Jouez la partie du jour. Le classement se remplit tout seul.
undos = Fusions et retraits
merged = Une ligne nommée { $name } a été fusionnée avec { $row }.
removed = La ligne { of-name } a été retirée.
undo-merged = Séparer
undo-removed = Réintégrer
let-back = Rouvre ses liens ou recolle la discussion, et ses résultats seront ajoutés.
skill = Précision { $skill }
working = Calcul des places et de la précision…
refused-result = Aucun groupe de cet appareil n’a ce résultat.

## Groups

groups = Tes groupes
start = Créer un groupe
invite = Inviter
invitation = Envoie ce lien à tes amis
live = Table en direct
about = Réglages du groupe
carriage =
    { $state ->
        [looking] Actualisation…
        [sending] Envoi…
        [done] À jour
        [links] Sans relais, envoie ton résultat aux autres, et colle les leurs ici.
        [offline] Hors ligne. Les résultats partiront dès qu’un relais sera joignable.
       *[refused] Les relais refusent cet appareil pour l’instant. Copie plutôt le classement.
    }
door-new = Nouveau groupe
door-share = Inviter dans ta ligue
door-league = Tous tes invités verront les résultats de la ligue.
door-invited = On t’invite
door-pitch = Une partie de Dés menteurs par jour, avec les mêmes dés pour tous. Sans compte.
door-group = Nom du groupe
door-name = Ton nom
door-start = Créer
door-join = Rejoindre
door-group-first = Donne un nom au groupe.
door-name-first = Indique ton nom.
use-relays = Utiliser les relais
about-relays =
    { $state ->
        [on] Les résultats circulent chiffrés, par des serveurs publics.
       *[off] Les résultats ne circulent que par les liens que tu envoies.
    }
outsider = { $name } fait partie de ce groupe ?
outsiders = De ta ligue
add = Ajouter { $name }
add-short = Ajouter
leave = Quitter le groupe
leave-question = Quitter { $name } ?
leave-consequence = Il disparaît de cet appareil. Les autres gardent tes résultats, et son lien te permet de revenir.
leave-yes = Oui, quitter
you-were-removed = La personne qui a créé ce groupe a retiré ta ligne. Tes résultats ne sont plus envoyés.
refused-group = Tu n’es pas dans ce groupe sur cet appareil. Ouvre son invitation.
refused-many = Tu peux être dans { $n } groupes au plus. Quittes-en un d’abord.

## One friend

member-title = { $name }
member-games = Dernières parties
member-unplayed = –
member-late = { $place }, en retard
member-lately =
    { $n ->
        [1] Dernier jour
       *[other] { $n } derniers jours
    } : toi { $won }, { $name } { $lost }
member-against = Face-à-face { of-name }
member-name = Nom
member-rename = Renommer
member-renamed = Nouveau nom : { $name }.
member-same-as = Même personne que
member-choose = Choisir…
member-choose-first = Choisis d’abord la ligne avec laquelle fusionner celle-ci.
member-merge = Fusionner
member-remove = Retirer
member-remove-question = Retirer { $name } ?
member-remove-consequence =
    { $where ->
        [group] Sa ligne disparaît du téléphone de chaque membre, jusqu’à ce que tu la réintègres.
       *[league] Ses résultats sont effacés de cet appareil, et plus aucun n’est ajouté, sauf si tu réintègres sa ligne.
    }
member-remove-yes = Oui, retirer

## Reading a chat

chat-refused =
    { $why ->
        [empty] Il n’y a rien dans { $files }.
        [no-text] Il n’y a pas de discussion dans { $files }. Choisis l’export créé par ta messagerie.
        [damaged] Impossible de lire { $files } jusqu’au bout. Exporte à nouveau la discussion.
        [locked] Impossible de décompresser { $files } ici (mot de passe ?). Fais-le toi-même, puis choisis la discussion qui s’y trouve.
        [too-many] Il y a trop de fichiers dans { $files }. Décompresse l’archive, puis choisis la discussion qui s’y trouve.
       *[too-large] C’est trop de texte : { $megabytes } Mo au plus à la fois. Choisis moins de fichiers, ou une période plus courte.
    }
chat-unnamed = ce texte
chat-more-files =
    { $n ->
        [one] { $n } autre
       *[other] { $n } autres
    }
chat-backup = C’est une sauvegarde, pas une discussion.
chat-backup-too = Il y a aussi une sauvegarde. Tu peux la restaurer dans « Sauvegarde ».
chat-to-backup = La restaurer dans « Sauvegarde »
chat-unsaved =
    { $n ->
        [one] { $n } nouveau résultat trouvé ({ $people }).
       *[other] { $n } nouveaux résultats trouvés ({ $people }).
    }
chat-nothing = Il n’y a là aucun résultat des Dés menteurs.
chat-nothing-new = Rien de nouveau n’a été ajouté.
chat-people = { $n } personnes
chat-filed =
    { $why ->
        [added]
            { $n ->
                [one] { $n } résultat ajouté ({ $people }).
               *[other] { $n } résultats ajoutés ({ $people }).
            }
        [known]
            { $n ->
                [one] { $n } résultat était déjà là.
               *[other] { $n } résultats étaient déjà là.
            }
        [own]
            { $n ->
                [one] { $n } résultat est le tien.
               *[other] { $n } résultats sont les tiens.
            }
        [second]
            { $n ->
                [one] { $n } résultat est le deuxième de son auteur pour un même jour. Le moins bon compte.
               *[other] { $n } résultats sont les deuxièmes de leurs auteurs pour un même jour. Les moins bons comptent.
            }
        [removed]
            { $n ->
                [one] { $n } résultat ignoré, car tu as retiré son auteur.
               *[other] { $n } résultats ignorés, car tu as retiré leurs auteurs.
            }
        [no-room]
            { $n ->
                [one] { $n } résultat ignoré, car une ligue compte au plus { $most } amis.
               *[other] { $n } résultats ignorés, car une ligue compte au plus { $most } amis.
            }
       *[ahead]
            { $n ->
                [one] { $n } résultat ignoré, car son jour n’a commencé nulle part. Vérifie la date des deux appareils.
               *[other] { $n } résultats ignorés, car leurs jours n’ont commencé nulle part. Vérifie la date des deux appareils.
            }
    }
chat-early =
    { $n ->
        [one] { $n } résultat s’affichera quand son jour aura commencé ici.
       *[other] { $n } résultats s’afficheront quand leurs jours auront commencé ici.
    }
chat-line = ligne { $line }
chat-line-in = ligne { $line } de { $file }
chat-among-others = { $places }, entre autres
chat-unread =
    { $why ->
        [cut-short]
            { $n ->
                [one] { $n } lien est tronqué ({ $where }). Redemande-le.
               *[other] { $n } liens sont tronqués ({ $where }). Redemande-les.
            }
        [damaged]
            { $n ->
                [one] { $n } lien a été modifié en route ({ $where }). Redemande-le.
               *[other] { $n } liens ont été modifiés en route ({ $where }). Redemande-les.
            }
        [illegal]
            { $n ->
                [one] { $n } lien contient un coup impossible ({ $where }).
               *[other] { $n } liens contiennent des coups impossibles ({ $where }).
            }
        [newer]
            { $n ->
                [one] { $n } lien vient d’une version plus récente ({ $where }). Mets le jeu à jour, puis réessaie.
               *[other] { $n } liens viennent d’une version plus récente ({ $where }). Mets le jeu à jour, puis réessaie.
            }
        [no-link]
            { $n ->
                [one] { $n } résultat n’a pas de lien avec ses coups ({ $where }) : il ne peut pas compter.
               *[other] { $n } résultats n’ont pas de lien avec leurs coups ({ $where }) : ils ne peuvent pas compter.
            }
        [other-group] Ce classement est celui d’un groupe dont tu ne fais pas partie. Demande son invitation.
       *[not-a-daily]
            { $n ->
                [one] { $n } lien est un défi ou un replay, qui n’entre dans aucune ligue ({ $where }). Ouvre-le à part.
               *[other] { $n } liens sont des défis ou des replays, qui n’entrent dans aucune ligue ({ $where }). Ouvre-les un par un.
            }
    }
