### The analysis board

facts = { $rules }, { $total } dados.
others =
    { $n ->
        [one] Tu rival tiene { $counts }.
       *[other] Los demás tienen { $counts }.
    }
palifico = Ronda de palifico.
plain = Los ases no son comodín.
steps = La ronda hasta ahora
step-yours = ?
question-open = Abres la ronda
question-turn = Te toca tras { $bid }
question-asked = { CAPITAL($bid) }: ¿cantas o pasas?
best = Tras { $bid }, lo mejor es { FORM($move, modo: "verbo") }.
best-opening = Lo mejor es abrir con { $move }.
guide = Probabilidad de ganar. Toca una jugada.
guide-tried = Probabilidad de ganar. Toca otra vez para seguir.
against = Contra
opponents = { CAPITAL($opponents) }
opponents-given = { CAPITAL($opponents) }, según el enlace
grid = Apuestas, por cantidad y cara
face = { face-plural }
move = { CAPITAL($move) }: { $chance } de ganar.
move-best = { CAPITAL($move) }: { $chance } de ganar, la mejor jugada.
move-mix = Maestro la elige { FORM($share, modo: "el") } de las veces.
mix-always = ★ Mejor jugada. Maestro siempre elige { FORM($move, modo: "verbo") }.
mix-all = ★ Mejor jugada. Las barras muestran lo que elige Maestro: { $moves }.
mix-most = ★ Mejor jugada. Las barras muestran lo que elige Maestro, sobre todo { $moves }.
mix-move = { $move } ({ $share })
zhai-rows = { zhai-mark }: zhai, los ases no son comodín.
higher = Apuestas más altas
why = Por qué
versus = Comparar con
option = { CAPITAL($move) } ({ $chance })
next =
    { PERSON($name) ->
        [you] Respondes a { $bid }
       *[other] { $name } responde a { $bid }
    }
spoken = { $heading }.
replies = Toca una para seguirla.
unlikely = improbable
other-replies = Otras apuestas
called =
    { PERSON($name) ->
        [you] Dices { $call } a { $bid }
       *[other] { $name } dice { $call } a { $bid }
    }
ending-on =
    { $case ->
        [right] Si hay acierto: { $left }, { $chance } de ganar.
        [wrong] Si hay error: { $left }, { $chance }.
       *[count] Si hay { $count }: { $left }, { $chance } de ganar.
    }
ending-won =
    { $case ->
        [right] Si hay acierto: ganas.
        [wrong] Si hay error: ganas.
       *[count] Si hay { $count }: ganas.
    }
ending-out =
    { $case ->
        [right] Si hay acierto: quedas fuera.
        [wrong] Si hay error: quedas fuera.
       *[count] Si hay { $count }: quedas fuera.
    }
cups = Lo que sugieren las apuestas
cups-plain = por simple probabilidad,
cups-note = Promedio de dados por cara, con comodines. Las cifras pequeñas ignoran las apuestas.
decimal = { NUMBER($average, minimumFractionDigits: 1) }
share = Compartir posición
about = Estimaciones, si juegas como Maestro. Contra personas, elige juego sólido.
house = Estimaciones sin comprobar con { $changes }.
house-change = “{ $option }: { $value }”
tools = Recorrer las jugadas
earlier = Deshacer una jugada
later = Avanzar una jugada
edit = Editar
play = Jugar desde aquí

## Playing on from a position

play-title = Jugar desde aquí
play-round = Ronda { $number } · no cuenta
play-won = Ganaste
play-place = Quedaste en { FORM($place, modo: "lugar") }
play-over = Esta partida no cuenta.
play-again = Tirar de nuevo
play-back = Volver al tablero

## Setting up

setup-title = Crear una posición
setup-type = Escríbela o márcala abajo
setup-placeholder = Somos 3, tengo 1 2 4 4 6, la apuesta es seis quinas
setup-example = Ejemplo
setup-order = En orden de turno. Tú eres el 1.
setup-bidder = { no-out-of-turn }
setup-fewer =
    { $stake ->
        [lives] Una vida menos para { FORM($name, modo: "ti") }
       *[dice] Un dado menos para { FORM($name, modo: "ti") }
    }
setup-more =
    { $stake ->
        [lives] Una vida más para { FORM($name, modo: "ti") }
       *[dice] Un dado más para { FORM($name, modo: "ti") }
    }
setup-hand = Tus dados
setup-no-dice = Toca una cara por cada dado.
setup-hold = Agregar { a-face } a tus dados
setup-drop = Quitar { a-face } de tus dados
setup-bids = Apuestas hasta ahora
setup-no-bids = Ninguna aún: abres tú.
setup-add = Agregar la apuesta { $bid }
setup-added = Apuesta agregada: { $bid }.
setup-undo = Deshacer
setup-how = Elige cuántos y toca una cara.
setup-analyse = Analizar
setup-check = Revísala y toca Analizar.

## What may be typed

typed-number =
    { $n ->
        [1] un, uno, una
        [2] dos, par de, un par de
        [21] veintiún, veintiuno, veintiuna
       *[other] { spelt }
    }
typed-times = x, por, veces, veces el
typed-plural = s, es
# Many say “cuatro seis” for “cuatro seises”.
typed-pairs = yes
typed-face =
    { $face ->
        [1] as, ases, uno, unos, estrella, estrellas
        [2] dos, doses, tonto, tontos, don, dones, pato, patos, duque, duques
        [3] tres, treses, tren, trenes, trica, tricas
        [4] cuatro, cuatros, cuadra, cuadras, cuarta, cuartas
        [5] cinco, cincos, quina, quinas, quinta, quintas, china, chinas
       *[6] seis, seises, sexta, sextas, sena, senas
    }
typed-die =
    { $face ->
        [1] as, estrella
        [2] tonto, don, pato, duque
        [3] tren, trica
        [4] cuadra, cuarta
        [5] quina, quinta, china
       *[6] sexta, sena
    }
typed-article = otro, otra
typed-seats =
    { $n ->
        [2] duelo, mano a mano, uno contra uno, 1 contra 1
        [3] entre tres
        [4] entre cuatro
        [5] entre cinco
       *[6] entre seis
    }
typed-zhai = z, zhai
typed-fei = fei
typed-everyday = bluff, taberna
typed-rules =
    { $preset ->
        [wild-ones] ases comodín, ases comodines, as comodín, unos comodín, los ases son comodín, los ases son comodines
        [spot-on] exacto, reglas de exacto
        [dudo] dudo, cacho, cachito, perudo, reglas del dudo
        [perudo] perudo oficial
        [bluff] bluff, reglas de bluff, jugando bluff
        [dahua] dados chinos
        [liars-bar] liars bar
       *[pub] taberna, reglas de taberna
    }
typed-call =
    { $call ->
        [liar] dudo, lo dudo, mentira, mentiroso, mentirosa
        [spot-on] exacto
        [calza] calzo, calza
        [double] doblo, dobla
       *[pass] paso, pasa
    }
typed-word =
    { $kind ->
        [ordinary] el, la, los, las, lo, le, al, a, de, del, en, con, para, es, son, era, fue, hay, había, está, están, estamos, queda, quedan, solo, ya, aún, todavía, también, ahora, o, que, qué, cuál, hago, digo yo, qué digo, qué apuesto, dudo o subo, subo o dudo, debo, debería, puedo, conviene, dudar, subir, calzar, abrir, mejor, jugada, reglas, partida, ronda, turno, me toca, posición, jugando, cubilete, por favor, dados mentirosos
        [and] y, e, luego, después, entonces
        [self] yo, mi, mis, tú
        [rival] mi rival, el rival, la rival, mi oponente, el otro, la otra, el anterior, la anterior, el jugador anterior, la jugadora anterior, el de antes, la de antes
        [hand] tengo, yo tengo, tenía, yo tenía, saqué, tiré, me salió, me salieron, mis dados, mis dados son, mano, mi mano, mi mano es, tienes, tus dados, me tocó, me tocaron
        [has] tiene, le queda, le quedan
        [said] dijo, me dijo, dice, me dice, ha dicho, apostó, apuesta, ha apostado, cantó, me cantó, ha cantado, canta, abrió, abrió con, abre con, subió, subió a, sube a
        [mine] dije, yo dije, digo, yo digo, he dicho, aposté, yo aposté, apuesto, he apostado, canté, yo canté, abrí con, yo abrí con, subí a, yo subí a, mi apuesta fue
        [called] duda, me dudó, ha dudado, desconfió
        [standing] la apuesta es, la apuesta es de, la apuesta era, la apuesta va en, apuesta actual, la apuesta actual es, última apuesta, la última apuesta fue, dijeron, me dijeron, cantaron, me cantaron, apostaron, van, van en, vamos en, va en, él dijo, él dice, él apostó, él cantó, acaban de decir
        [bids] apuestas, las apuestas son, las apuestas fueron
        [dice] dado, dados
        [counts] cantidades, cubiletes, cachos
        [lives] vida, vidas
        [each] cada uno, cada una, cada quien, cada jugador, por persona, por jugador, por cabeza
        [total] total, en total, en juego, en la mesa
        [players] jugador, jugadores, jugadoras, personas, somos, éramos, quedamos, jugamos
        [opponents] rival, rivales, oponente, oponentes, contrincantes, amigos, amigas
       *[palifico] palifico, palo fijo
    }

## Why a typed position has to be checked

unclear-word = No se entendió “{ $word }”.
unclear-who = ¿Quién apostó qué?
unclear-counts = ¿Cuántos dados tiene cada quien?
unclear-lives = ¿Cuántas vidas tiene cada quien?
unclear-hand = ¿Cuáles son tus dados?

## Why a position is impossible

no-long = Usa como máximo { $most } caracteres.
no-bid = “{ $word }” no es una apuesta, como 4x5 o cuatro quinas.
no-parts = Escríbela así: { setup-placeholder }.
no-opponents = “{ $names }” no sirve. Indica un nivel, o uno por rival: easy,hard.
no-seats = Una mesa tiene de dos a seis jugadores, no { $n }.
no-hand = Primero agrega tus dados.
no-empty-cup = No incluyas a quien no tenga dados.
no-full-hand =
    { $n ->
        [one] Estas reglas permiten un dado por persona, no { $count }.
       *[other] Estas reglas permiten { $n } dados por persona, no { $count }.
    }
no-hand-size =
    { $n ->
        [one] Indicaste un dado, pero en la mesa tienes { $count }.
       *[other] Indicaste { $n } dados, pero en la mesa tienes { $count }.
    }
no-lives-rules = En estas reglas no hay vidas.
no-lives-seats = Indica las vidas de los { $n } jugadores.
no-lives-left = No incluyas a quien no tenga vidas.
no-full-lives = Estas reglas permiten { lives } por persona, no { $count }.
no-lost-dice =
    { $n ->
        [one] Con vidas, cada quien conserva su dado.
       *[other] Con vidas, cada quien conserva { $n } dados.
    }
no-zhai = En estas reglas no hay zhai.
no-face = Un dado no tiene cara { $face }.
no-palifico-rules = En estas reglas no hay palifico.
no-palifico-table = El palifico requiere tres jugadores, uno con un solo dado.
no-quantity = Apuesta de 1 a { $total } dados, no { $n }.
no-out-of-turn = Fuera de turno, solo vale dudar, cantar o pasar.
no-liar-out-of-turn = Fuera de turno, solo vale cantar exacto o pasar.
no-low-opening = Para abrir no basta con { $bid }. Prueba con { $least }.
no-open-ones = No se puede abrir con ases.
no-palifico-face = No vale { FORM($bid, modo: "verbo") } tras { $standing }: en palifico la cara no cambia.
no-palifico-open = No vale { FORM($bid, modo: "verbo") } tras { $standing }: solo cambia la cara quien tiene un dado y no abrió.
no-fei = No vale { FORM($bid, modo: "verbo") } tras { $standing }: salir de zhai exige el doble.
no-lower = “{ CAPITAL($bid) }” no supera a “{ $standing }”. Con { face-plural }, el mínimo es { $least }.
no-top = “{ CAPITAL($bid) }” no supera a “{ $standing }”, y ninguna apuesta a { face-plural } lo hace.
no-opening-call = Aún no hay apuesta que dudar.
no-pass = Quien tiene el turno no puede pasar.
no-such-call = Con estas reglas no se puede { FORM($call, modo: "verbo") }.
no-calza = No se puede calzar en palifico ni con solo dos jugadores.
no-ended = Con { $call } termina la ronda.
