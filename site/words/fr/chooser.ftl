question = Où as-tu appris à jouer ?
chosen = Règles : { $rules }
known-as =
    { $preset ->
        [wild-ones] Ici, ou pas encore
        [dudo] Perudo, Cacho
        [perudo] La règle de la boîte
        [spot-on] Red Dead Redemption
        [pub] Pirates des Caraïbes
        [bluff] Call My Bluff
        [dahua] 大话骰, 吹牛
       *[liars-bar] Le jeu vidéo
    }
blurb =
    { $preset ->
        [wild-ones] Les règles de la partie du jour.
        [dudo] As jokers. Un Calza réussi rend un dé.
        [perudo] Le Dudo, avec Calza pour tous.
        [spot-on] Sans joker. Compte exact : les autres paient.
        [pub] As jokers, annoncés comme le reste.
        [bluff] Étoiles jokers. On perd l’écart en dés.
        [dahua] Trois vies. En zhai, pas de joker.
        [liars-bar] Sans joker, et deux vies seulement.
       *[house] Un mélange à ta façon.
    }

## House rules

wild = Les as (les Pacos du Perudo) sont jokers : ils comptent pour n’importe quelle valeur. Une enchère d’as ne compte que les as.
raising = Surenchérir, c’est annoncer plus de dés, de n’importe quelle valeur, ou autant d’une valeur plus haute.
palifico-round = S’il reste au moins trois joueurs, qui tombe à un dé pour la première fois ouvre une manche spéciale, sur la valeur de son choix.
about-option =
    { $option ->
        [ones]
            { $value ->
                [plain] Pas de joker. { raising } L’as est le plus faible.
                [wild] { wild } { raising } L’as est le plus faible.
                [wild-high] { wild } { raising } L’as est le plus fort.
                [stars] Les étoiles sont jokers : elles comptent pour n’importe quelle valeur. Une enchère d’étoiles ne compte que les étoiles. { raising } Pour passer aux étoiles, annonce plus de la moitié ; pour en sortir, au moins le double.
                [zhai] Les as comptent pour n’importe quelle valeur, sauf si l’enchère est zhai (斋). Une enchère d’as est toujours zhai. { raising } L’as est le plus fort. Pour passer en zhai, annonce au moins autant de dés, de n’importe quelle valeur ; pour en sortir (fei, 飞), au moins le double.
               *[wild-double] { wild } { raising } Pour passer aux as, annonce au moins la moitié ; pour en sortir, le double plus un.
            }
        [exact]
            { $value ->
                [none] Personne ne peut tenter le compte exact.
                [spot-on] « Pile ! » affirme que l’enchère est exacte. Si oui, tous les autres paient, et l’auteur de l’enchère ouvre. Sinon, c’est toi qui paies.
               *[calza] « Calza ! » affirme que l’enchère est exacte. Si oui, tu récupères un dé ; sinon, tu en perds un. Puis tu ouvres. Interdit en palifico, ou s’il ne reste que deux joueurs.
            }
        [open-ones]
            { $value ->
                [yes] On peut ouvrir sur n’importe quelle valeur.
               *[no] On ne peut pas ouvrir aux as.
            }
        [palifico]
            { $value ->
                [yes] { palifico-round } Les as ne sont pas jokers, et la valeur ne peut pas changer.
                [open] { palifico-round } Les as ne sont pas jokers, et seul un autre joueur à un dé peut changer de valeur.
               *[no] Tomber à un dé ne change rien.
            }
        [lives]
            { $value ->
                [none] Une manche perdue coûte des dés.
               *[other] Chacun garde tous ses dés, et une manche perdue coûte une vie. Qui n’en a plus est hors jeu.
            }
        [loss]
            { $value ->
                [one] Avoir tort coûte pareil, quel que soit l’écart.
               *[difference] Qui a tort perd l’écart entre l’enchère et le compte réel.
            }
        [double]
            { $value ->
                [yes] « Double ! » (劈), c’est « Menteur ! » avec un enjeu doublé : qui a tort perd deux dés, ou deux vies.
               *[no] Personne ne peut doubler l’enjeu.
            }
       *[anyone-calls]
            { $value ->
                [yes] Après chaque enchère, chacun peut contester avant que le suivant ne joue.
                [exact] Si la manche permet le compte exact, chacun peut le tenter hors tour. Seul le joueur suivant peut dire « Menteur ! »
               *[no] Seul le joueur suivant peut contester.
            }
    }
clash-seats =
    { $option ->
        [exact] Calza exige au moins trois joueurs.
        [palifico] Le palifico exige au moins trois joueurs.
       *[anyone-calls] Contester hors tour exige au moins trois joueurs.
    }
clash-dice =
    { $option ->
        [exact] Calza exige deux dés chacun.
        [palifico] Le palifico exige deux dés chacun.
       *[dice] Calza et le palifico exigent deux dés chacun.
    }
clash-lives =
    { $option ->
        [exact] Pas de Calza avec des vies.
        [palifico] Pas de palifico avec des vies.
        [anyone-calls] Pas de contestation hors tour avec des vies.
       *[lives] Pas de vies avec Calza, le palifico ou la contestation hors tour.
    }
