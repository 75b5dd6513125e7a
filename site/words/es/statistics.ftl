### Statistics and the calendar

dailies = Retos diarios
figure =
    { $figure ->
        [played] { figure-played }
        [won] { figure-won }
        [streak] Racha
       *[longest] Récord
    }
figure-played = Jugados
figure-won = Ganados
places = Lugares
game = Juego
skill-title = Destreza
so-far =
    { $n ->
        [one] Tras una partida
       *[other] Tras { $n } partidas
    }
likeness =
    { $side ->
        [below] Por debajo del nivel { $level }
        [above] Por encima del nivel { $level }
       *[about] Cerca del nivel { $level }
    }
change =
    { $way ->
        [up] Subió { $n } desde el mes pasado
        [down] Bajó { $n } desde el mes pasado
       *[same] Sin cambio claro desde el mes pasado
    }
harder = En posiciones difíciles
unknown = Aún faltan jugadas
catching-up = Sumando partidas anteriores…
drill = Practicar: { $theme }
how = Qué cuenta
basis = Hasta las últimas { $most } partidas, sin segundos intentos ni partidas con entrenador. Tu nivel se mide contra Medio. Un tema requiere { $least } jugadas.
game-skill = Destreza { $skill }
rating = Tu puntuación
no-skill = Termina una partida para ver tu destreza.
hinted =
    { $n ->
        [one] Uno con pistas.
       *[other] { $n } con pistas.
    }
gave-up = Abandonada
starred = { $figure }*
won-with-help =
    { $n ->
        [one] * Una victoria con pistas o entrenador.
       *[other] * { $n } victorias con pistas o entrenador.
    }
no-games = Aún no hay partidas terminadas.
history = Últimas partidas
more = Ver más
habit =
    { $habit ->
        [early-call] Dudas demasiado pronto.
        [late-call] Subes cuando deberías dudar.
        [rash-exact] Cantas exacto demasiadas veces.
        [missed-exact] Dejas pasar buenas ocasiones de cantar exacto.
        [overbid] Apuestas demasiado alto.
        [underbid] Apuestas con timidez.
        [wrong-face] Eliges la cara más débil.
        [rash-double] Doblas a la ligera.
        [missed-double] Dejas pasar buenas ocasiones de doblar.
        [wrong-zhai] Eliges mal cuándo ir a zhai.
       *[no-bluffs] Casi nunca mientes.
    }
calendar-month = { CAPITAL(DATETIME($day, skeleton: "yMMMM")) }
calendar-weekday = { DATETIME($day, pattern: "ccc") }
calendar-earlier = Mes anterior
calendar-later = Mes siguiente
calendar-day =
    { $state ->
        [open] { $day }: sin jugar
        [begun] { $day }: en curso
        [played] { $day }: { FORM($place, modo: "lugar") }
        [late] { $day }: { FORM($place, modo: "lugar") }, fuera de fecha
       *[future] { $day }
    }
calendar-day-assisted = { $label } ({ $assisted })
calendar-assisted = * Jugado con pistas.
calendar-note = Un día jugado fuera de fecha va punteado y no repara la racha.
result-no-place = Sin lugar
