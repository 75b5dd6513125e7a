### A game and its result

result-house-wins = Gana la casa
result-placed = Quedaste en { FORM($place, modo: "lugar") }
result-among = { FORM($place, modo: "lugar") }, { $standing }
result-won-among = ¡Ganaste, { $standing }!
result-par = Par: { FORM($place, modo: "lugar") }, el de un bot experto con estos dados.
result-beat-par = Superaste el par: un bot experto quedó en { FORM($place, modo: "lugar") } con estos dados.
result-practice-note = La práctica no cuenta.
result-coached = Con ayuda del entrenador
result-hinted =
    { $n ->
        [one] Con { $n } pista
       *[other] Con { $n } pistas
    }
result-unfinished = Sin terminar
result-left = Dejaste esta partida
result-skill = Destreza
result-out-of = /100
result-review-seat = Revisión de { $name }
result-again = Otra partida
result-more = Más
result-practice = Practicar con estos dados
result-watch = Ver cómo termina
result-countdown = Próximo reto en { $hours } h { $minutes } min
result-backup = ¿Guardas una copia de tu racha?
mark =
    { $mark ->
        [won] ronda ganada
        [lost] un dado menos
       *[watched] solo mirando
    }
mark-dice = { $n } dados menos
mark-lives =
    { $n ->
        [one] una vida menos
       *[other] { $n } vidas menos
    }
refused-level = Los niveles son { $levels }.
refused-date = Escribe la fecha del reto como 2026-12-25, del año 2000 en adelante.
refused-future = El reto del { $day } aún no sale.
ladder-banner = Sin pistas, y abandonar es perder
ladder-banner-goal =
    { $stock ->
        [lives] Gana el último con vida. Abandonar es perder
       *[dice] Gana el último con dados. Abandonar es perder
    }
install-offer = Instalar o poner un aviso

## Friends on the same dice

a-friend = alguien
to-beat = { CAPITAL($name) }: { FORM($place, modo: "lugar") }
standing =
    { $how ->
        [ahead] por delante de { $whom }
        [level] en empate con { $whom }
       *[behind] por detrás de { $whom }
    }
some-friends = { $n } de { $total } amigos
all-friends = los { $n } amigos

## The table

banner-new-day = Hay un nuevo reto diario. Juégalo
banner-resumed = Tu partida del { $day }
banner-late = Reto pasado: no suma racha. Juega el de hoy
banner-rival = { CAPITAL($name) }: { FORM($place, modo: "lugar") } con estos dados
banner-rival-late = No es el reto de hoy. { to-beat }
banner-rival-goal =
    { $stock ->
        [lives] { to-beat }. Gana el último con vida
       *[dice] { to-beat }. Gana el último con dados
    }
banner-goal =
    { $stock ->
        [lives] Gana el último que quede con vida
       *[dice] Gana el último que quede con dados
    }

## The best of a game

honour-first-win = Tu primer reto ganado.
honour-best-place = { FORM($place, modo: "lugar") }: tu mejor reto hasta ahora.
honour-best-skill = Tu mayor destreza en un reto.
honour-milestone = ¡{ $n } días seguidos!
honour-unlucky = Los dados no te acompañaron.
feat =
    { $deed ->
        [bluff] Ronda { $round }: tu farol de { $bid } funcionó.
        [stood] Ronda { $round }: dijiste { $bid }; { $name } dudó y perdió.
        [caught] Ronda { $round }: { $name } dijo { $bid }, dudaste y ganaste.
       *[exact] Ronda { $round }: acertaste que había justo { $bid }.
    }

## Its next step

next-compare-named = Comparar con { $name }
next-compare = Comparar con tu rival
league = Liga
next-group = { $group }: ver la tabla
next-league =
    { $n ->
        [one] { $group }: jugó { $n } persona
       *[other] { $group }: jugaron { $n } personas
    }
next-today = El reto de hoy te espera
next-five = Los cinco problemas de hoy
next-duel = En la escalera: { $step }

## Sending a daily

send-title = Envíalo a tus amigos
send-key = Cada ronda: ✅{ "\u00A0" }ganada, 🟥{ "\u00A0" }un dado menos, ⬜{ "\u00A0" }solo mirando.
send-form = Qué enviar
send-form-name =
    { $form ->
        [link] Con enlace
        [plain] Sin enlace
        [words] Texto
       *[picture] Imagen
    }
send-save = Guardar
send-saved = Descargando { $file }.
send-picture-failed = Este navegador no comparte imágenes. Usa Guardar.
share-title = Dados Mentirosos n.º { $daily }
share-place = { FORM($place, modo: "lugar") } de { $seats }
share-won = 🏆 { $outcome }
share-mark =
    { $mark ->
        [won] ✅
        [lost] 🟥
       *[watched] ⬜
    }
share-skill = Destreza { $skill }
share-beat-par = Superé el par
share-hints =
    { $n ->
        [one] { $n } pista
       *[other] { $n } pistas
    }
share-streak =
    { $n ->
        [one] Racha de { $n } día
       *[other] Racha de { $n } días
    }
share-late = Fuera de fecha
share-both = { $first } · { $second }
spoken-placed = { share-title }: quedé en { $outcome }.
spoken-calls =
    { $n ->
        [one] Gané { $n } destape en { $rounds } rondas.
       *[other] Gané { $n } destapes en { $rounds } rondas.
    }
spoken = { $what }.
card-title = Dados Mentirosos n.º { $daily }
card-by = { $name } · { $day }
card-won = ¡Gané!
sharing-scoring = Calculando tu resultado…
