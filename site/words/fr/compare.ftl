title = { CAPITAL($name) } et toi
not-today = La partie du { $day }.
by-place = Tu finis { FORM($mine, emploi: "fin") }, { $name } { FORM($theirs, emploi: "fin") }.
both = Vous finissez ex æquo, { FORM($place, emploi: "fin") }.
outcome =
    { $outcome ->
        [won] Tu as fait mieux
        [lost] { CAPITAL($name) } a fait mieux
       *[tie] À égalité avec { $name }
    }
alike = Tous vos coups sont identiques.
split = Vos parties divergent ici, à la manche { $number }
to-win = de victoires
replaying = Relecture…
play-first = Ses coups restent cachés tant que tu n’as pas joué.
round = Manche
first-rounds =
    { $n ->
        [one] { $n }
       *[other] 1–{ $n }
    }
one-round = { $n }
same = Même chose : { $had }
why = Étudier ce choix
mine = Revoir ta partie
theirs = Revoir la sienne
reply = Envoyer la tienne
to-group = Voir le groupe
skill = Précision { $skill }
working = Calcul de la précision…
