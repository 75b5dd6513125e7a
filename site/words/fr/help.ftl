hands =
    { $n ->
        [one] Chacun cache un dé.
       *[other] Chacun cache { SPELL($n) } dés.
    }
goal = Le dernier à avoir des dés gagne.
goal-lives =
    { $n ->
        [one] Chacun a une vie, et le dernier en jeu gagne.
       *[other] Chacun a { SPELL($n) } vies, et le dernier en jeu gagne.
    }
palifico-now =
    { $value ->
        [open] C’est une manche palifico : les as ne sont pas jokers, et seul un autre joueur à un dé peut changer de valeur.
       *[yes] C’est une manche palifico : les as ne sont pas jokers, et la valeur ne peut pas changer.
    }
palifico-raise =
    { $value ->
        [open] Qui a ouvert, ou a deux dés ou plus, ne peut surenchérir qu’avec plus de dés de la même valeur.
       *[yes] On ne peut surenchérir qu’avec plus de dés de la même valeur.
    }
zhai-opening = La première enchère est d’au moins un dé par joueur en zhai, et d’un et demi sinon.
lesson = Suivre la leçon de deux minutes
lesson-other = Apprendre « { $rules } » en deux minutes
bid-name = Les enchères
bid = « Quatre 5 » affirme qu’il y en a au moins quatre parmi tous les dés. À ton tour, surenchéris ou conteste.
after = Après { $bid } :
raise-allowed =
    { $allowed ->
        [yes] { CAPITAL($bid) } : permis
       *[no] { CAPITAL($bid) } : interdit
    }
liar =
    { $cost ->
        [lives] Dis « Menteur ! », et on lève les gobelets. Si l’enchère est vraie, tu perds une vie ; sinon, son auteur en perd une. Chacun garde ses dés et les relance, et le perdant ouvre.
        [difference] Dis « Menteur ! », et on lève les gobelets. Qui a tort perd, en dés, l’écart entre l’enchère et le compte réel. Si l’enchère est exacte, chacun en perd un, sauf son auteur. On relance les dés, et qui avait raison ouvre.
       *[die] Dis « Menteur ! », et on lève les gobelets. Si l’enchère est vraie, tu perds un dé ; sinon, son auteur en perd un. On relance les dés, et le perdant ouvre.
    }
cups = Trois mains : { $hands }
hand = { DICE($dice) }
example-plain = L’enchère est { $bid }, et il y a { $found }.
example-wild = L’enchère est { $bid }. Avec les { face-plural } jokers, il y a { $found }.
example-life =
    { $loser ->
        [caller] Qui a contesté perd une vie.
       *[bidder] L’auteur de l’enchère perd une vie.
    }
example-dice =
    { $loser ->
        [caller]
            { $n ->
                [one] Qui a contesté perd un dé.
               *[other] Qui a contesté perd { SPELL($n) } dés.
            }
       *[bidder]
            { $n ->
                [one] L’auteur de l’enchère perd un dé.
               *[other] L’auteur de l’enchère perd { SPELL($n) } dés.
            }
    }
section =
    { $option ->
        [exact]
            { $value ->
                [spot-on] Pile !
               *[calza] Calza !
            }
        [double] Double !
        [palifico] Palifico
       *[anyone-calls] Contester hors tour
    }
left-out = À d’autres tables
not-the-book = La règle imprimée du Perudo diffère sur deux points : chacun peut dire « Calza ! », et un joueur à un seul dé peut changer de valeur en palifico. « Perudo officiel » a les deux.
left-out-cacho = Au Perudo, « Menteur ! » se dit « Dudo ! », et les as s’appellent les Pacos. Le choix du sens, le paso et l’obligado du Cacho chilien ne sont pas repris ici.
left-out-bluff = Certains permettent de montrer des dés et de relancer les autres. Ce n’est pas repris ici.
left-out-dahua = C’est la façon de jouer la plus courante. Le redoublement, l’abandon pour la moitié de l’enjeu et les bonus pour cinq dés identiques ou une suite ne sont pas repris ici.
tips = Conseils
expect =
    { $ones ->
        [plain] Compte sur un sixième des dés cachés, plus les tiens.
        [stars] Compte sur un tiers des dés cachés (un sixième pour les étoiles), plus les tiens.
        [zhai] Compte sur un tiers des dés cachés (un sixième en zhai), plus les tiens.
       *[other] Compte sur un tiers des dés cachés (un sixième pour les as), plus les tiens.
    }
tip-listen = Une valeur annoncée par plusieurs joueurs est sans doute abondante.
tip-bluff = Bluffe parfois, et tôt, sinon tes enchères trahissent tes dés.
tip-call = Une enchère fausse ne coûte que si on la conteste : mieux vaut souvent surenchérir que contester à une chance sur deux.
odds = Les probabilités
chart = La probabilité qu’une enchère soit vraie.
chart-kinds = Type d’enchère
chart-ordinary = Ordinaires
chart-ones = Sur les { face-plural }
chart-zhai = En zhai
slider =
    { $slider ->
        [total] Dés en jeu
        [hand] Tes dés
       *[matching] Ceux qui comptent
    }
levels-name = Les quatre niveaux
levels = Facile devine les probabilités. Moyen les calcule. Difficile lit aussi les enchères. Maître apprend tes habitudes en cours de partie.
regulars-name = Les habitués
regulars = Finch ne ment jamais, Mabel conteste tôt, Otto fonce, Inès suit ta valeur, Bram tend des pièges et Zora n’a aucune habitude.
remember = Seuls Inès, Bram et Zora se souviennent de toi.
fair-name = Sans triche
fair = L’ordinateur ne voit aucun dé caché : seulement les siens, le nombre de dés de chacun, les enchères et les gobelets levés. Revois une partie pour vérifier.
keys = Touches
key =
    { $key ->
        [face] 1–6, ← →
        [quantity] ↑ ↓
       *[bid] Entrée
    }
key-does =
    { $key ->
        [face] Choisir une valeur
        [quantity] Changer la quantité
        [bid] Annoncer
        [liar] Menteur !
        [zhai] Zhai, ou non
        [exact] Pile ! ou Calza !
        [double] Double !
        [pass] Passer, hors tour
        [hint] Indice
        [next] Manche suivante
        [read] Lire la table à voix haute
       *[mute] Couper le son
    }
way-easy = Jouer une partie facile

## The lesson

lesson-title = Première leçon
lesson-step = Étape { $number } sur { $total }
lesson-next = Suivant
lesson-page =
    { $page ->
        [dice] Personne d’autre ne voit tes cinq dés. Tic et Bobine en cachent cinq chacun : 15 en tout.
        [bid] Bobine annonce au moins trois 2 parmi les 15 dés. Elle ment peut-être.
        [wild] Les as (les 1) sont jokers : ils comptent pour toute valeur. Tu as donc trois 5.
        [raise] Surenchéris en quantité ou en valeur. Pour quatre 5, touche 5, +, puis « Annoncer ».
        [others] Bien. Chacun doit maintenant surenchérir, ou dire « Menteur ! »
        [call] Neuf 6 ? Outre ton joker, il en faut huit sur dix dés cachés. Dis « Menteur ! »
       *[reveal] Bobine a vu trop grand et perd un dé. Avec neuf 6 ou plus, tu en aurais perdu un.
    }
lesson-nudge =
    { $page ->
        [raise] Pas encore. Choisis quatre 5, puis annonce.
       *[call] Son enchère est presque sûrement fausse. Touche « Menteur ! »
    }
lesson-done = Tu sais jouer
lesson-summary = On relance les dés, et le dernier à en avoir gagne. Les as annoncés valent double : deux as battent quatre 5. « Indice » donne les probabilités.
lesson-summary-other = C’était « { $taught } ». Ton jeu est « { $rules } », et ses règles diffèrent.
lesson-to-rules = Lire ses règles
lesson-to-friend = Jouer les dés de ton ami
lesson-resume-easy = Reprendre ta partie facile
