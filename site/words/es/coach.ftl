### The coach

advice = Lo mejor: { $action } (probabilidad de ganar: aprox. { $chance })

## The card that sets two moves side by side

reasons-hand = Tus dados: { DICE($dice) }
reasons-hidden =
    { $n ->
        [one] Tus dados, y { $n } oculto
       *[other] Tus dados, y { $n } ocultos
    }
reasons-hidden-lives =
    Tus dados, y { $hidden } sin ver. Tienes { lives }. { $others ->
        [one] Tu rival tiene { $others }.
       *[other] Los demás tienen { $others }.
    }
reasons-against = contra { $opponents }
reasons-sound = juego sólido
reasons-about = { $bid }
reasons-about-exact = justo { $bid }
reasons-percent =
    { $modo ->
        [el] el { PERCENT(NUMBER($percent, minimumFractionDigits: 1)) }
       *[other] { PERCENT(NUMBER($percent, minimumFractionDigits: 1)) }
    }
reasons-role-yours = Tu jugada

## The reasons

# As infinitives, moves can be a verb’s subject: “Dudar falla…”, “Decir tres quinas cuesta…”.
do-better = { FORM($better, modo: "verbo") }
do-worse = { FORM($worse, modo: "verbo") }
ours-first = { $ours } contra { $theirs }
why-forced = Solo se puede { FORM($move, modo: "verbo") }.
why-close = Da casi igual { FORM($move, modo: "verbo") } que { FORM($other, modo: "verbo") }.
cost =
    { $cost ->
        [die] un dado
        [life] una vida
        [dice] dados
       *[lives] vidas
    }
less-risk = Hay menos riesgo de perder { cost } al { do-better } que al { do-worse }: { ours-first }.
worse-fails = { CAPITAL(do-worse) } falla { FORM($theirs, modo: "el") } de las veces
why-reason =
    { $why ->
        [cornered]
            { $form ->
               *[any] Hasta la jugada más segura cuesta { cost } { FORM($ours, modo: "el") } de las veces.
            }
        [likelier]
            { $form ->
               *[any] “{ CAPITAL($better) }” es más probable que “{ $worse }”: { ours-first }.
            }
        [seldom-called]
            { $form ->
               *[any] Te dudan menos con { $better } que con { $worse }: { ours-first }.
            }
        [unpinned]
            { $form ->
               *[any] Te dicen { $exact } y aciertan más veces con { $worse } que con { $better }: { $theirs } contra { $ours }.
            }
        [safer]
            { $form ->
                [impossible] Tus dados descartan { $standing }: { do-better } no puede fallar, y { do-worse } sí.
                [certain] Ya tienes { $standing }: { do-worse } falla seguro. { CAPITAL(do-better) } puede salir bien.
                [cornered] { less-risk }
                [bid-bid] Con { $better } pierdes { cost } de inmediato menos veces que con { $worse }: { ours-first }.
                [bid-liar] { worse-fails }. { CAPITAL(do-better) } es más seguro, y se cumple { FORM($holds, modo: "el") } de las veces.
                [bluff-liar] { worse-fails }; con { $better } te descubren solo { FORM($ours, modo: "el") }.
                [bid-exact] { CAPITAL(do-worse) } exige justo { $standing }, y falla más que { do-better }: { $theirs } contra { $ours }.
                [liar-bid] { less-risk }
                [liar-exact] { CAPITAL(do-worse) } exige justo { $standing }, y falla { FORM($theirs, modo: "el") } de las veces; dudar, { FORM($ours, modo: "el") }.
                [exact-bid] { less-risk }
                [exact-liar] La apuesta es exacta { FORM($right, modo: "el") } de las veces: mejor { do-better } que dudar.
                [pass-liar] { worse-fails }. Pasar no puede fallar.
               *[pass-exact] { worse-fails }. Pasar no puede fallar.
            }
        [tempts]
            { $form ->
               *[any] Te dudan y fallan más veces con { $better } que con { $worse }: { ours-first }.
            }
        [stays-away]
            { $form ->
               *[any] El turno te vuelve menos veces tras { FORM($better, modo: "verbo") } que tras { FORM($worse, modo: "verbo") }: { ours-first }.
            }
        [squeezes]
            { $form ->
                [any] Con { $better } les dejas menos margen que con { $worse }: su subida más segura se cumple { FORM($ours, modo: "el") } de las veces, no { FORM($theirs, modo: "el") }.
               *[none] Con { $better } no pueden subir. Con { $worse } les queda una subida que se cumple { FORM($theirs, modo: "el") } de las veces.
            }
        [keeps-low]
            { $form ->
               *[any] Con { $better } te queda luego más margen que con { $worse }: la subida más segura se cumple { FORM($ours, modo: "el") } de las veces, no { FORM($theirs, modo: "el") }.
            }
        [settles]
            { $form ->
               *[any] { CAPITAL(do-better) } falla { FORM($ours, modo: "el") } de las veces. { CAPITAL(do-worse) } arriesga { cost } o un turno más difícil: { $theirs }.
            }
        [seizes]
            { $form ->
               *[any] Al { do-better } aciertas { FORM($ours, modo: "el") } de las veces. Si pasas, lo desperdicias.
            }
        [prize]
            { $form ->
                [spot-on] Al cantar exacto, los demás pierden { cost } { FORM($right, modo: "el") } de las veces.
                [calza] Al calzar recuperas un dado { FORM($right, modo: "el") } de las veces.
               *[any] Cuando sale bien, { do-better } gana más partidas que { do-worse }: { ours-first }.
            }
        [target]
            { $form ->
                [next] { CAPITAL(do-better) } apunta mejor: ganas { FORM($ours, modo: "el") } de las veces si el siguiente pierde { cost }, y { FORM($theirs, modo: "el") } si pierde quien apostó.
               *[bidder] Dudar apunta mejor: ganas { FORM($ours, modo: "el") } de las veces si quien apostó pierde { cost }, y { FORM($theirs, modo: "el") } si pierde el siguiente.
            }
        [wins]
            { $form ->
               *[any] { CAPITAL(do-better) } gana más partidas que { do-worse }: { ours-first }.
            }
       *[affordable]
            { $form ->
               *[any] Esa apuesta es menos probable, pero te descubren solo { FORM($ours, modo: "el") } de las veces.
            }
    }
why-costs-less =
    { $stake ->
        [lives] En promedio, { do-better } te cuesta de inmediato menos vidas que { do-worse }: { tolls }.
       *[dice] En promedio, { do-better } te cuesta de inmediato menos dados que { do-worse }: { tolls }.
    }
why-takes-more =
    { $stake ->
        [lives] En promedio, { do-better } les quita de inmediato más vidas que { do-worse }: { tolls }.
       *[dice] En promedio, { do-better } les quita de inmediato más dados que { do-worse }: { tolls }.
    }
tolls = { NUMBER($toll, minimumFractionDigits: 2) } contra { NUMBER($beside, minimumFractionDigits: 2) }
why-hides = { CAPITAL(do-worse) } delata tus dados; { do-better } los oculta.
why-bids =
    { $times ->
        [0] Nadie más apostó a { face-plural }: la probabilidad de que haya { $bid } es { $ours }, no { $theirs }.
       *[other] Tras las apuestas a { face-plural }, la probabilidad de que haya { $bid } es { $ours }, no { $theirs }.
    }
why-reading = Vistas las apuestas, la probabilidad de que haya { $bid } es { $read }, no { $plain }.
why-held =
    { $fewer ->
        [0] Tienes { SPELL($held) } para { $better } y ninguno para { $worse }.
       *[other] Tienes { SPELL($held) } para { $better } y solo { SPELL($fewer) } para { $worse }.
    }
