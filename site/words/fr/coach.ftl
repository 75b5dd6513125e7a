advice = Meilleur coup : { $action } (victoire estimée à { $chance })

## The card that sets two moves side by side

reasons-hand = Tes dés : { DICE($dice) }
reasons-hidden =
    { $n ->
        [one] Tes dés, et { $n } caché
       *[other] Tes dés, et { $n } cachés
    }
reasons-hidden-lives =
    { $others ->
        [one] Tes dés, et { hidden-dice }. Tu as { lives }. L’autre joueur en a { $others }.
       *[other] Tes dés, et { hidden-dice }. Tu as { lives }. Les autres en ont { $others }.
    }
hidden-dice =
    { $hidden ->
        [one] { $hidden } caché
       *[other] { $hidden } cachés
    }
reasons-against = contre { $opponents }
reasons-sound = un jeu solide
reasons-about = { $bid }
reasons-about-exact = exactement { $bid }
reasons-percent = { PERCENT(NUMBER($percent, minimumFractionDigits: 1)) }
reasons-role-yours = Ton coup

## The reasons. Moves are quoted, so that nothing agrees with them or is elided.

better = « { CAPITAL($better) } »
worse = « { CAPITAL($worse) } »
why-forced = « { CAPITAL($move) } » est le seul coup possible.
why-close = « { CAPITAL($move) } » et « { CAPITAL($other) } » se valent presque.
cost =
    { $cost ->
        [die] un dé
        [life] une vie
        [dice] des dés
       *[lives] des vies
    }
why-reason =
    { $why ->
        [cornered]
            { $form ->
               *[any] Même le coup le plus sûr coûte { cost } dans { $ours } des cas.
            }
        [likelier]
            { $form ->
               *[any] { better } est plus probable que { worse } : { $ours } contre { $theirs }.
            }
        [seldom-called]
            { $form ->
               *[any] { better } est moins souvent contesté que { worse } : { $ours } contre { $theirs }.
            }
        [unpinned]
            { $form ->
               *[any] { worse } subit plus souvent un « { $exact } » réussi que { better } : { $theirs } contre { $ours }.
            }
        [safer]
            { $form ->
                [impossible] Tes dés excluent { $standing }, donc { better } ne peut pas échouer. { worse }, si.
                [certain] Tu as déjà { $standing }, donc { worse } échoue forcément. { better } a une chance.
                [cornered] { better } risque moins de coûter { cost } que { worse } : { $ours } contre { $theirs }.
                [bid-bid] { better } coûte moins souvent { cost } sur-le-champ que { worse } : { $ours } contre { $theirs }.
                [bid-liar] { worse } échoue dans { $theirs } des cas. { better } est plus sûr, et probable à { $holds }.
                [bluff-liar] { worse } échoue dans { $theirs } des cas, mais { better } n’est démasqué que dans { $ours } des cas.
                [bid-exact] Comme il faut exactement { $standing }, { worse } échoue plus souvent que { better } : { $theirs } contre { $ours }.
                [liar-bid] { better } risque moins de coûter { cost } que { worse } : { $ours } contre { $theirs }.
                [liar-exact] Comme il faut exactement { $standing }, { worse } échoue dans { $theirs } des cas, contre { $ours } pour « Menteur ! »
                [exact-bid] { better } risque moins de coûter { cost } que { worse } : { $ours } contre { $theirs }.
                [exact-liar] L’enchère est exacte dans { $right } des cas, donc { better } vaut mieux que « Menteur ! »
                [pass-liar] { worse } échoue dans { $theirs } des cas. Passer n’échoue jamais.
               *[pass-exact] { worse } échoue dans { $theirs } des cas. Passer n’échoue jamais.
            }
        [tempts]
            { $form ->
               *[any] { better } est plus souvent contesté à tort que { worse } : { $ours } contre { $theirs }.
            }
        [stays-away]
            { $form ->
               *[any] Ton tour revient moins souvent après { better } qu’après { worse } : { $ours } contre { $theirs }.
            }
        [squeezes]
            { $form ->
                [any] { better } leur laisse moins de marge que { worse } : leur surenchère la plus sûre est probable à { $ours }, contre { $theirs }.
               *[none] { better } ne leur laisse aucune surenchère. { worse } en laisse une, probable à { $theirs }.
            }
        [keeps-low]
            { $form ->
               *[any] { better } te laisse ensuite plus de marge que { worse } : la surenchère la plus sûre est probable à { $ours }, contre { $theirs }.
            }
        [settles]
            { $form ->
               *[any] { better } échoue dans { $ours } des cas. { worse } risque de coûter { cost } ou de mener à un tour plus dur : { $theirs }.
            }
        [seizes]
            { $form ->
               *[any] { better } réussit dans { $ours } des cas. Passer gâche l’occasion.
            }
        [prize]
            { $form ->
                [spot-on] « Pile ! » coûte { cost } à tous les autres dans { $right } des cas.
                [calza] « Calza ! » te rend un dé dans { $right } des cas.
               *[any] Quand il réussit, { better } gagne plus de parties que { worse } : { $ours } contre { $theirs }.
            }
        [target]
            { $form ->
                [next] { better } vise mieux : tu gagnes à { $ours } si le joueur suivant perd { cost }, à { $theirs } si c’est l’auteur de l’enchère.
               *[bidder] « Menteur ! » vise mieux : tu gagnes à { $ours } si l’auteur de l’enchère perd { cost }, à { $theirs } si c’est le joueur suivant.
            }
        [wins]
            { $form ->
               *[any] { better } gagne plus de parties que { worse } : { $ours } contre { $theirs }.
            }
       *[affordable]
            { $form ->
               *[any] L’enchère est moins probable, mais n’est démasquée que dans { $ours } des cas.
            }
    }
why-costs-less =
    { $stake ->
        [lives] En moyenne, { better } te coûte moins de vies sur-le-champ que { worse } : { tolls }.
       *[dice] En moyenne, { better } te coûte moins de dés sur-le-champ que { worse } : { tolls }.
    }
why-takes-more =
    { $stake ->
        [lives] En moyenne, { better } leur ôte plus de vies sur-le-champ que { worse } : { tolls }.
       *[dice] En moyenne, { better } leur ôte plus de dés sur-le-champ que { worse } : { tolls }.
    }
tolls = { NUMBER($toll, minimumFractionDigits: 2) } contre { NUMBER($beside, minimumFractionDigits: 2) }
why-hides = { worse } trahit tes dés ; { better } les cache.
why-bids =
    { $times ->
        [0] Personne d’autre n’a annoncé { of-faces }, donc « { CAPITAL($bid) } » est probable à { $ours }, et non à { $theirs }.
       *[other] Après les enchères sur les { face-plural }, « { CAPITAL($bid) } » est probable à { $ours }, et non à { $theirs }.
    }
why-reading = Vu les enchères, « { CAPITAL($bid) } » est probable à { $read }, et non à { $plain }.
held-dice =
    { $held ->
        [one] { SPELL($held) } dé
       *[other] { SPELL($held) } dés
    }
why-held =
    { $fewer ->
        [0] Tu as { held-dice } pour { better }, aucun pour { worse }.
       *[other] Tu as { held-dice } pour { better }, seulement { SPELL($fewer) } pour { worse }.
    }
