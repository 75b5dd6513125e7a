### Practice

## Five a day

five-about = Iguales para todos.
five-position = { $day } · { $number } de { $size }
five-share = Dados Mentirosos, Cinco al día { $iso_date }: { $right }/{ $size }
five-share-mark =
    { $mark ->
        [right] ✅
       *[wrong] 🟥
    }
five-countdown = Otros cinco en { $hours } h { $minutes } min
five-ready = Ya están los cinco de hoy
five-today = Los cinco de hoy
five-more = Practicar más
five-refused-date = Escribe la fecha como 2026-12-25.
five-refused-early = Cinco al día empezó el { $day }.
five-refused-future = Los cinco del { $day } aún no salen.

## Choosing what to practise

themes = Temas
about =
    { $topic ->
        [mistakes] Hasta que te salgan.
        [calling] ¿Dudar o subir?
        [ones] Cómo apostarlos y responder.
        [reading] Cuando pesan más que el cálculo.
        [bluffing] Cuando conviene arriesgar.
       *[endgames] Con pocos dados.
    }
due = Otros cinco
left =
    { $n ->
        [one] Falta { $n }
       *[other] Faltan { $n }
    }
solved =
    { $n ->
        [one] { $n } resuelto
       *[other] { $n } resueltos
    }
nothing-due = Nada pendiente hoy.
none-today =
    { $n ->
        [one] Mañana habrá más.
       *[other] Habrá más en { $n } días.
    }

## One position

position = { $number } de { $size }
step =
    { $mark ->
        [open] Posición { $number }: pendiente
        [right] Posición { $number }: acierto
       *[wrong] Posición { $number }: fallo
    }
own = De tu partida. { fresh }
fresh = ¿Cuál es la mejor jugada?
verdict =
    { $verdict ->
        [right] Correcto: “{ $best }”
        [close] También vale. Lo mejor: “{ $best }”
       *[wrong] Esta vez no. Lo mejor: “{ $best }”
    }
best = La mejor
played-out = “{ CAPITAL($best) }” ganó con claridad en las simulaciones.
also =
    { $n ->
        [one] Es igual de bueno { FORM($moves, modo: "verbo") }.
       *[other] Son igual de buenas: { $moves }.
    }
before = En la partida dijiste “{ $move }”.
same = En la partida también dijiste “{ $move }”.
unreadable = La respuesta guardada no encaja.
next = Siguiente posición
finish = Ver tu resultado
back = Volver a la revisión
figures = Todas las cifras

## The end of a set

score = Acertaste { $right } de { $size }
revisit = Toca una para repasarla.
will-return = Los fallos vuelven en Tus errores.
more = Cinco más
other = Otros temas
