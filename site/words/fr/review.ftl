title = Bilan
luck = Chance
band =
    { $band ->
        [0] De quoi progresser.
        [1] Jeu correct.
        [2] Bien joué.
       *[3] Superbe.
    }
no-choice = Tu n’as eu aucun choix à faire.
out-of = Précision sur 100
meaning = Comprendre les scores
about-skill = La précision part de 100 et baisse de ce que tes coups ont cédé : une erreur peut peser plus que plusieurs imprécisions.
about-luck =
    { $luck ->
        [good] La chance t’a épargné environ { luck-worth }.
        [bad] La malchance t’a coûté environ { luck-worth }.
       *[even] Ni chance ni malchance.
    }
luck-worth =
    { $stake ->
        [lives] { lives }
       *[dice]
            { $n ->
                [one] { $n } dé
               *[other] { $n } dés
            }
    }
unchecked = Estimations grossières, avec ces règles.
chances = Tes chances de gagner
graph = Tes chances ont débuté à { $start } et culminé à { $peak }.
axis = Manche
key =
    { $kind ->
        [mistake]
            { $n ->
                [one] { $n } erreur
               *[other] { $n } erreurs
            }
        [luck-good]
            { $n ->
                [one] { $n } manche chanceuse
               *[other] { $n } manches chanceuses
            }
       *[luck-bad]
            { $n ->
                [one] { $n } manche malchanceuse
               *[other] { $n } manches malchanceuses
            }
    }
moves = Tes coups
swing =
    { $luck ->
        [good] Manche chanceuse.
       *[bad] Manche malchanceuse.
    }
round-end = Fin de la manche { $number }
grade =
    { $grade ->
        [mistake] Erreur
        [slip] Imprécision
        [good] Bon
        [bluff] Bon bluff
        [unlucky] Malchance
        [cornered] Impasse
       *[forced] Forcé
    }
kind-costliest = Ta plus grosse erreur
kind =
    { $grade ->
        [mistake] Une erreur
        [slip] Une imprécision
        [good] Un bon coup
        [bluff] Un bon bluff
        [unlucky] Bon coup, pas de chance
        [cornered] Aucun bon coup
       *[forced] Le seul coup
    }
why = Voir pourquoi
where = Manche { $round } · coup { $number } sur { $moves }
previous = Ton coup précédent
next = Ton coup suivant
played =
    { $kind ->
        [bid]
            { PERSON($name) ->
                [you] Tu as annoncé { $move }.
               *[other] { $name } a annoncé { $move }.
            }
        [call]
            { PERSON($name) ->
                [you] Tu as dit « { $move } »
               *[other] { $name } a dit « { $move } »
            }
       *[pass]
            { PERSON($name) ->
                [you] Tu as passé.
               *[other] { $name } a passé.
            }
    }
find = Trouveras-tu mieux ?
answer = Réponse
next-mistake = Erreur suivante
to-mistakes =
    { $n ->
        [one] Ton erreur
       *[other] Tes erreurs
    }
under = Ce qui s’est passé
truth = Sur la table : { $found }.
truth-zhai = Sur la table, sans les jokers : { $found }.
none = pas { of-faces }
ended = La manche s’est finie sur { $bid }.
assumes = Les chances sont estimées contre ces adversaires, uniquement d’après ce que tu pouvais voir. Les humains sont supposés bien jouer.
menu-daily-result = Résultat
