### FORM and SPELL may ask for a $modo:
###   m, f     a number before a masculine or feminine noun: “un”, “una”
###   verbo    a move as an infinitive: “decir tres quinas”, “dudar”
###   cifra    a bid with its quantity in figures, to fit a button: “3 quinas”
###   el       a chance with its article: “el 62%”, “menos del 1%”
###   lugar    a place that suits anyone: “1.er lugar”
###   tu, ti   the reader inside a sentence, and after a preposition

-locale = es-419
-language = Español
-first-rules = dudo

## Numbers, dates and lists

bid =
    { $modo ->
        [verbo] decir { so-many }
        [cifra] { $n } { faces-counted }
       *[other] { so-many }
    }
so-many =
    { FACE($face) ->
        [star] { SPELL($n, modo: "f") }
        [5] { SPELL($n, modo: "f") }
       *[other] { SPELL($n, modo: "m") }
    } { faces-counted }
faces-counted =
    { $n ->
        [one] { face-name }
       *[other] { face-plural }
    }
bid-zhai = { bid } zhai
zhai-mark = Z
face-single =
    { FACE($face) ->
        [star] estrella
       *[other] { $face }
    }
a-face =
    { FACE($face) ->
        [star] una estrella
       *[other] un { $face }
    }
face-name =
    { FACE($face) ->
        [star] estrella
        [1] as
        [2] dos
        [3] tres
        [4] cuatro
        [5] quina
        [6] seis
       *[other] { $face }
    }
face-plural =
    { FACE($face) ->
        [star] estrellas
        [1] ases
        [2] doses
        [3] treses
        [4] cuatros
        [5] quinas
        [6] seises
       *[other] caras de { $face }
    }
the-faces =
    { FACE($face) ->
        [star] las
        [5] las
       *[other] los
    } { face-plural }
one-single =
    { FACE(1) ->
        [star] una estrella
       *[other] un as
    }
one-plural =
    { FACE(1) ->
        [star] estrellas
       *[other] ases
    }
lives =
    { $n ->
        [one] { $n } vida
       *[other] { $n } vidas
    }
between-sentences = { " " }
between-dice = { " " }
list-end =
    { STARTS($last, with: "i hi") ->
        [yes]
            { STARTS($last, with: "hia hie ia io") ->
                [yes] { $first } y { $last }
               *[no] { $first } e { $last }
            }
       *[no] { $first } y { $last }
    }
weekday-letter = { DATETIME($day, pattern: "ccccc") }
date = { DATETIME($day, pattern: "d MMM y") }
percent =
    { $modo ->
        [el] el { PERCENT($number) }
       *[other] { PERCENT($number) }
    }
percent-tiny =
    { $modo ->
        [el] menos del { PERCENT(1) }
       *[other] <{ PERCENT(1) }
    }
percent-huge =
    { $modo ->
        [el] más del { PERCENT(99) }
       *[other] >{ PERCENT(99) }
    }
spelt =
    { $n ->
        [0] cero
        [1]
            { $modo ->
                [m] un
                [f] una
               *[other] uno
            }
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
        [7] siete
        [8] ocho
        [9] nueve
        [10] diez
        [11] once
        [12] doce
        [13] trece
        [14] catorce
        [15] quince
        [16] dieciséis
        [17] diecisiete
        [18] dieciocho
        [19] diecinueve
        [20] veinte
        [21]
            { $modo ->
                [m] veintiún
                [f] veintiuna
               *[other] veintiuno
            }
        [22] veintidós
        [23] veintitrés
        [24] veinticuatro
        [25] veinticinco
        [26] veintiséis
        [27] veintisiete
        [28] veintiocho
        [29] veintinueve
        [30] treinta
       *[other] { $n }
    }
place =
    { $place ->
        [0] Salió
       *[other]
            { $modo ->
                [lugar]
                    { $place ->
                        [1] 1.er lugar
                        [3] 3.er lugar
                       *[other] { $place }.º lugar
                    }
               *[other] { $place }.º
            }
    }

## Names

tab = { $screen } · Dados Mentirosos
rules =
    { $preset ->
        [wild-ones] Ases comodín
        [spot-on] Exacto
        [dudo] Dudo
        [pub] Taberna
        [bluff] Bluff
        [dahua] Dados chinos
        [perudo] Perudo oficial
        [liars-bar] Liar’s Bar
       *[house] { rules-house }
    }
rules-house = Reglas caseras
level =
    { $level ->
        [easy] Fácil
        [medium] Medio
        [hard] Difícil
        [master] Maestro
       *[mixed] Mesa mixta
    }
level-regulars = Los habituales
level-unknown = Bot
level-friends = Amigos
call =
    { $modo ->
        [verbo]
            { $call ->
                [liar] dudar
                [spot-on] cantar exacto
                [calza] calzar
                [double] doblar
               *[pass] pasar
            }
       *[other]
            { $call ->
                [liar] { call-liar }
                [spot-on] ¡Exacto!
                [calza] ¡Calzo!
                [double] ¡Doblo!
               *[pass] { call-pass }
            }
    }
call-liar = ¡Dudo!
call-pass = Paso
table-name = { $rules } · { $level }
game-kind =
    { $kind ->
        [daily] Reto · { $day }
        [late] Reto · { $day }
        [practice] Práctica · { $day }
        [live] En vivo · { $day }
       *[challenge] Desafío
    }
ladder-game = Escalera · { $step }
ladder-final = Mesa de honor
you =
    { $modo ->
        [tu] tú
        [ti] ti
       *[other] Tú
    }
    .person = you
friend = Colega
player = Jugador { $number }
namesake = { $name } ({ $number })
with-level =
    { $n ->
        [one] { $names } ({ $level })
       *[other] { $names } (de nivel { $level })
    }
character =
    { $character ->
        [tick] Tic
        [spool] Bobina
        [button] Botón
        [thimble] Dedal
        [tack] Alfiler
        [cog] Piñón
        [rivet] Remache
        [piston] Pistón
        [dial] Dial
        [ratchet] Tuerca
        [flint] Chispa
        [anvil] Yunque
        [spike] Clavo
        [vice] Prensa
        [tongs] Tenaza
        [abacus] Ábaco
        [zenith] Cenit
        [prism] Prisma
        [axiom] Axioma
        [orrery] Órbita
        [finch] Finch
        [mabel] Mabel
        [otto] Otto
        [ines] Inés
        [bram] Bram
       *[zora] Zora
    }
regular-style =
    { $regular ->
        [finch] Nunca miente: solo apuesta a caras que tiene.
        [mabel] No le cree a nadie: duda pronto.
        [otto] Salta: sube más de lo necesario.
        [ines] Te sigue: suele sumar solo uno a tu apuesta. Aprende.
        [bram] Tiende trampas: abre con una cara que no tiene. Aprende.
       *[zora] No tiene manías, y aprende las tuyas antes que nadie.
    }

## Getting about

back = Volver
close = Cerrar
dismiss = Descartar
way-menu = Menú
way-daily = Jugar el reto de hoy
way-retry = Reintentar
notice =
    { $notice ->
        [your-turn] Te toca en la mesa en vivo. Vuelve para jugar.
        [result-changed] Se corrigió el resultado de una partida en vivo.
        [not-saving] No se guarda: el almacenamiento está bloqueado o lleno. Si cierras, pierdes lo nuevo. Para hacer espacio, abandona partidas viejas o quita a alguien.
        [damaged] Un dato guardado estaba dañado y se apartó. El resto está a salvo.
       *[newer] Un dato guardado necesita una versión más nueva. Actualiza para abrirlo.
    }
refused-title = No se pudo abrir
refused-address = Esa página no existe.
refused-rules =
    { $fault ->
        [unknown-preset] No hay reglas llamadas “{ $word }”. Intenta actualizar.
        [unknown-option] No existe la regla casera “{ $word }”. Intenta actualizar.
        [unknown-value] No se puede jugar con “{ $word }”. Intenta actualizar.
        [repeated-option] “{ $word }” aparece dos veces.
        [clash] “{ $word }” no es compatible con las demás reglas.
       *[needs-more-dice] “{ $word }” requiere al menos dos dados por persona.
    }
refused-clock = El reloj de este dispositivo marca { $day }. Ajusta la fecha.
refused-game = Esa partida no está en este navegador. Para enviar una, usa “Desafiar a alguien”.
refused-gave-up = Una partida abandonada no tiene revisión.
refused-unreviewed = Con estas reglas no se pueden evaluar las jugadas.
refused-bot = { $name } necesita una versión más nueva. Actualiza el juego.
refused-bot-rules = Los bots no conocen estas reglas. Intenta actualizar.
fetching-title = Un momento
fetching-text = Cargando…
fetching-failed = No se pudo cargar. Revisa tu conexión.

## Games that wait, and the ways to other screens

menu-past = Retos pasados
five-title = Cinco al día
menu-round-with = Ronda { $number } con { $names }
menu-live-with = En vivo con { $names }
menu-round-awaiting = Ronda { $number } · le tocaba a { $name }
menu-rematch = Lista para la revancha
menu-not-started = Sin empezar
menu-discard = Abandonar { $game }
menu-computer = Contra la máquina
menu-ladder = Escalera
opponents-title = Elige rival
menu-resume = Seguir
board-title = Tablero de análisis
discard-title = ¿Abandonar la partida?
discard-live = Pierdes tu asiento. Para avisar a los demás, sal desde la mesa.
discard-duel = Cuenta como derrota en tu puntuación.
discard-final = Cuenta como derrota: quedas en último lugar.
discard-keep = Conservar
discard-yes = Abandonar

## Sharing

send-name = Tu nombre
send-name-why = Tu nombre o apodo
send-name-keep = Guardar
portrait = Tu retrato
portrait-name =
    { $portrait ->
        [initial] Tu inicial
        [fox] Zorro
        [owl] Búho
        [bear] Oso
        [frog] Rana
        [cat] Gato
        [pig] Cerdo
       *[rabbit] Conejo
    }
portrait-any-letter = Aa
send-named = Te verán como { $name }. Cámbialo en Ajustes.
send-name-first = Primero escribe tu nombre.
spoken-scores = Destreza { $skill }. Suerte { $luck }.
sharing-share = Compartir
sharing-copy =
    { $what ->
        [result] Copiar resultado
       *[link] Copiar enlace
    }
sharing-copying = Copiando…
sharing-copied = Copiado.
sharing-copy-failed = No se pudo copiar. El texto está seleccionado.
sharing-share-failed = No se pudo compartir. Usa Copiar.
invite-title =
    { $purpose ->
        [challenge] { invite-challenge-title }
       *[replay] { invite-replay-title }
    }
invite-challenge-title = Desafiar a alguien
invite-replay-title = Compartir repetición
invite-local = Este juego no está en la web: quien reciba el enlace debe pegarlo en Liga.
invite-honour = Las jugadas se verifican, pero cualquiera podría mirar antes los dados.
paste-title = Abrir un enlace
link-refused =
    { $cause ->
        [empty] Primero pega un enlace.
        [not-ours] Ese enlace no es de Dados Mentirosos.
        [cut-short] El enlace está cortado. Pídelo de nuevo.
        [damaged] El enlace se alteró en el camino. Pídelo de nuevo.
        [illegal] { link-refused-illegal }
        [newer] El enlace necesita una versión más nueva. Actualiza el juego.
        [too-large] Es demasiado largo: un enlace tiene como máximo 4000 caracteres.
       *[no-moves] { link-refused-no-moves }
    }
link-refused-illegal = El enlace contiene una jugada imposible.
link-refused-no-moves = Ese resultado no cuenta sin su enlace.
link-to-league = Ver la liga
compare-your-friend = tu rival
compare-play = Jugar el reto del { $day }

## Rules and settings

setup-title = Pasar y jugar
option =
    { $option ->
        [ones] Los ases
        [exact] Cantar exacto
        [open-ones] Abrir con ases
        [palifico] Palifico
        [anyone-calls] Cantar fuera de turno
        [dice] Dados por persona
        [lives] Vidas
        [loss] Dados que se pierden
        [double] Doblar
        [players] Jugadores
        [palifico-round] Ronda de palifico
        [bidder] La última apuesta fue del jugador
        [hints] Pistas
        [pace] Ritmo
        [sound] Sonido y vibración
        [chatter] Charla de mesa
        [tips] Consejos
        [coach] Entrenador
       *[shortcuts] Atajos de una tecla
    }
value =
    { $value ->
        [plain] Normales
        [wild] Comodín
        [wild-high] Comodín alto
        [wild-double] Comodín doble
        [stars] Estrellas
        [zhai] Zhai
        [open] Abierto
        [exact] Solo exacto
        [one] Uno
        [difference] La diferencia
        [none] No
        [spot-on] Exacto
        [calza] Calzo
        [yes] Sí
        [no] No
        [relaxed] Tranquilo
        [brisk] Ágil
        [instant] Inmediato
        [on] Sí
       *[off] No
    }

## The card that sets two moves side by side

reasons-earlier = Apuestas hasta ahora
reasons-opening = Aún no hay apuestas
reasons-chance = Probabilidad
reasons-holds = la apuesta es cierta
reasons-called = te la dudan
reasons-wins = ganas la partida
reasons-no-figure = –
reasons-role =
    { $role ->
        [better] Mejor
        [worse] { reasons-role-worse }
       *[close] Casi igual
    }
reasons-role-worse = Peor

## Titles and words that several features share

log-round = Ronda { $number }
result-wins =
    { PERSON($name) ->
        [you] ¡Ganaste!
       *[other] ¡Gana { $name }!
    }
result-still-in = En juego
result-no-finish = No terminó
result-review = Revisión
result-replay = Repetición
help-title = Cómo jugar
cup-title = Solo el cubilete
live-title = Mesa en vivo
live-remains = Pero el dispositivo que abre la mesa guarda los dados de los bots, quien va perdiendo puede irse y cualquiera con el enlace puede mirar.
live-your-turn = Te toca
live-cancel = Ahora no
drill-title = Práctica
drill-retry = Otro intento
drill-board = Analizar
replay-title = Repetición
review-working = Revisando tu partida…
stats-title = Estadísticas
stats-hints =
    { $n ->
        [one] { $n } pista
       *[other] { $n } pistas
    }
stats-coached = Con entrenador
calendar-title = Calendario
settings-title = Ajustes
noticed-title = Lo que han notado
