### The table

round-against = { $round } · { $level }
felt-seats = Otros asientos
felt-bids = Apuestas de esta ronda
felt-total = { $total } dados en juego
felt-wild = { CAPITAL(one-plural) } comodín
felt-zhai = Zhai: sin comodines
felt-fei = Fei: vuelve el comodín
felt-double = Apostar ases vale doble
felt-plain = Sin comodines
felt-palifico = Palifico: la cara no cambia
felt-palifico-open = Palifico: otros con un dado pueden cambiar la cara
felt-opens =
    { PERSON($name) ->
        [you] Abres tú
       *[other] Abre { $name }
    }
felt-by =
    { PERSON($name) ->
        [you] Tú dices
       *[other] { $name } dice
    }
felt-bid-was =
    { PERSON($name) ->
        [you] Dijiste
       *[other] { $name } dijo
    }
felt-dice =
    { $n ->
        [one] { $n } dado
       *[other] { $n } dados
    }
felt-hand =
    { PERSON($name) ->
        [you] Tus dados: { DICE($dice) }
       *[other] Dados de { $name }: { DICE($dice) }
    }
felt-change =
    { $change ->
        [-5] −5
        [-4] −4
        [-3] −3
        [-2] −2
        [-1] −1
       *[1] +1
    }
controls-faces = Cara de la apuesta
controls-face =
    { FACE($face) ->
        [5] Quinas (cincos)
       *[other] { CAPITAL(face-plural) }
    }
controls-zhai = Zhai
controls-zhai-about = Zhai: los ases no son comodín
controls-quantity = Cantidad
controls-fewer = Uno menos
controls-more = Uno más
controls-bid = Apostar { FORM($bid, modo: "cifra") }
controls-wait = Apostar
controls-no-bid = No se puede subir
controls-asked = Fuera de turno: ¿dudas o pasas?
exact-call =
    { $call ->
        [spot-on] Exacto
       *[other] Calzo
    }
controls-asked-exact = Fuera de turno: ¿{ exact-call } o Paso?
controls-hint = Pista
controls-next = Nueva ronda
controls-result = Ver el resultado
controls-mute = Silenciar
controls-read = Leer la mesa en voz alta
# D is for Dudo, so the double is X, as in ×2.
letters =
    { $control ->
        [liar] D
        [zhai] Z
        [exact] E o C
        [double] X
        [pass] P
        [hint] H
        [next] N
        [read] T
       *[mute] M
    }
handover-give = Pasa el dispositivo a { $name }
handover-give-note = Que nadie más mire.
handover-ask = { $name }, ¿dudas de { $bid }?
handover-ask-exact = { $name }, ¿dices { exact-call } a { $bid }?
handover-ask-note = Para dudar o cantar, mira antes tus dados.
handover-pass = Yo paso
handover-show = Ver mis dados
handover-hide = Tapar mis dados
handover-hide-short = Tapar
log-title = Historial
log-void =
    { PERSON($names) ->
        [you] Se tiró de nuevo sin ti.
       *[other] Se tiró de nuevo sin { $names }.
    }
turn-yours = Te toca.
turn-call = ¿Dudas o pasas?
turn-exact = ¿{ exact-call } o Paso?
move-bid =
    { PERSON($name) ->
        [you] Dices { $action }.
       *[other] { $name } dice { $action }.
    }
move-call =
    { PERSON($name) ->
        [you] Dices: { $action }
       *[other] { $name } dice: { $action }
    }
move-pass =
    { PERSON($name) ->
        [you] Pasas.
       *[other] { $name } pasa.
    }
round-begins = Ronda { $number }, { $total } dados.
round-palifico = Palifico: los ases no son comodín y la cara no cambia.
round-palifico-open = Palifico: los ases no son comodín. Solo puede cambiar la cara quien tenga un dado y no haya abierto.
round-opens =
    { PERSON($name) ->
        [you] Abres tú.
       *[other] Abre { $name }.
    }
read-company = En la mesa: { $company }.
read-hand = Tienes { DICE($dice) }.
read-turn =
    { PERSON($name) ->
        [you] Te toca.
       *[other] Le toca a { $name }.
    }
read-standing = Apuesta a superar: { $bid } ({ FORM($name, modo: "tu") }).
read-total = Hay { $total } dados en juego.
read-count =
    { PERSON($name) ->
        [you] Tienes { $n }.
       *[other] { $name } tiene { $n }.
    }
read-lives =
    { PERSON($name) ->
        [you] Tienes { lives }.
       *[other] { $name } tiene { lives }.
    }
count-none = No hay { face-plural }.
count-plain = Hay { $found }.
count-one-wild =
    { $n ->
        [one] Hay { $found }: { one-single } comodín.
       *[other] Hay { $found }, contando un comodín.
    }
count-wild = Hay { $found }, contando { SPELL($wilds, modo: "m") } comodines.
count-wilds =
    { $n ->
        [one] { CAPITAL(one-single) } comodín se suma a { the-faces }.
       *[other] { CAPITAL(SPELL($n)) } { one-plural } comodín se suman a { the-faces }.
    }
count-palifico = Palifico: los ases no son comodín.
count-zhai = Zhai: los ases no son comodín.
ruling-short =
    { $n ->
        [one] Hay { $count }: falta { $n }
       *[other] Hay { $count }: faltan { $n }
    }
ruling-over =
    { $n ->
        [one] Hay { $count }: sobra { $n }
       *[other] Hay { $count }: sobran { $n }
    }
ruling =
    { $kind ->
        [liar]
            { $outcome ->
                [right] Hay { $count }: era mentira
               *[wrong] Hay { $count }: era verdad
            }
       *[exact]
            { $outcome ->
                [right] Hay { $count }: era exacta
               *[wrong] Hay { $count }: no era exacta
            }
    }
verdict-right =
    { PERSON($name) ->
        [you] Acertaste.
       *[other] { $name } acertó.
    }
verdict-wrong =
    { PERSON($name) ->
        [you] Te equivocaste.
       *[other] { $name } se equivocó.
    }
loss =
    { $stake ->
        [lives]
            { $n ->
                [one] una vida
               *[other] { SPELL($n) } vidas
            }
       *[dice]
            { $n ->
                [one] un dado
               *[other] { SPELL($n) } dados
            }
    }
last-loss =
    { $stake ->
        [lives]
            { $n ->
                [one] tu última vida
               *[other] tus últimas { SPELL($n) } vidas
            }
       *[dice]
            { $n ->
                [one] tu último dado
               *[other] tus últimos { SPELL($n) } dados
            }
    }
verdict-loses =
    { PERSON($name) ->
        [you] Pierdes { loss }.
       *[other] { $name } pierde { loss }.
    }
verdict-all-lose =
    { $stake ->
        [lives] Los demás pierden una vida.
       *[dice] Los demás pierden un dado.
    }
verdict-all-but =
    { PERSON($name) ->
        [you] Todos pierden un dado, menos tú.
       *[other] Todos pierden un dado, menos { $name }.
    }
verdict-gains =
    { PERSON($name) ->
        [you] Recuperas un dado.
       *[other] { $name } recupera un dado.
    }
verdict-full =
    { PERSON($name) ->
        [you] No tienes dados que recuperar.
       *[other] { $name } no tiene dados que recuperar.
    }
verdict-outs = Quedan fuera { FORM($names, modo: "tu") }.
verdict-out =
    { PERSON($name) ->
        [you] Pierdes { last-loss }.
       *[other]
            { $stake ->
                [lives] { $name } se queda sin vidas.
               *[dice] { $name } se queda sin dados.
            }
    }
tip-open = Apuesta cuántos de los { $total } dados tienen una misma cara.
tip-bid = Es decir: al menos { $bid } entre los { $total } dados.
tip-raise = Sube la cantidad o la cara. El botón − se detiene en la subida mínima.
tip-raise-palifico = Sube la cantidad. El botón − se detiene en la subida mínima.
tip-wild =
    { FACE(1) ->
        [star] Las
       *[other] Los
    } { one-plural } son comodín: valen por cualquier cara.
tip-wild-zhai = Los ases son comodín: valen por cualquier cara, salvo en zhai.
tip-liar =
    { $stake ->
        [lives] O di ¡Dudo! Quien se equivoca pierde una vida.
        [difference] O di ¡Dudo! Quien se equivoca pierde la diferencia.
       *[dice] O di ¡Dudo! Quien se equivoca pierde un dado.
    }
tip-ones-double = Apostar ases vale doble: “{ $bid }” supera a “{ $before }”.
tip-ones-high = El as le gana al seis: “{ $bid }” supera a “{ $before }”.
tip-from-ones = Apostar ases vale doble: sube con más ases, o con { SPELL($n) } de otra cara.
tip-spot-on =
    { $stake ->
        [lives] ¿Hay justo esos? Di ¡Exacto! Si aciertas, los demás pierden una vida.
       *[dice] ¿Hay justo esos? Di ¡Exacto! Si aciertas, los demás pierden un dado.
    }
tip-calza = ¿Hay justo esos? Di ¡Calzo! Si aciertas, recuperas un dado.
tip-call =
    { $stake ->
        [lives] ¡Dudo! destapa todo. Gana el último con vida.
       *[dice] ¡Dudo! destapa todo. Gana el último con dados.
    }
tip-stop = Sin consejos
differs-about = Qué cambia con estas reglas
differs-spoken = Qué cambia en { $rules }:
differs-close = Entendido
differs =
    { $topic ->
        [ones-plain] No hay comodines: un as es solo un as.
        [ones-stars] Las estrellas son comodín. Al apostar tienen su propia escala: dos estrellas van entre tres y cuatro de otra cara.
        [ones-zhai] Los ases son comodín, salvo en zhai. Para ir a zhai, apuesta igual cantidad o más; para volver (fei), el doble. Apostar ases siempre es zhai, y supera a los seises.
        [loss-difference] Quien se equivoca pierde la diferencia en dados. Si la apuesta es exacta, todos pierden uno, menos quien apostó.
        [lives] Conservas tus dados y tienes { lives }. Quien se equivoca pierde una.
        [double-yes] ¡Doblo! (劈) es un ¡Dudo! que vale el doble.
        [anyone-calls-exact] Cualquiera puede decir { exact-call }, incluso fuera de turno. Solo el siguiente puede dudar.
       *[palifico-open] En palifico, quien tiene un solo dado puede cambiar la cara, salvo que haya abierto.
    }
hint-standing = Probabilidad de { $bid }
hint-yours = Si dices { $bid }
hint-exact = Justo esa cantidad: { $chance }
hint-double = Si es cierta, doblar te cuesta { $yours }. Si no, quien apostó pierde { $theirs }.
hint-average = En promedio, al dudar pierdes { NUMBER($yours, minimumFractionDigits: 1) } dados, y quien apostó, { NUMBER($theirs, minimumFractionDigits: 1) }.
hint-held =
    { $outlook ->
        [enough] Tienes { $held }: con eso basta.
        [needed] Tienes { $held } y necesitas { $n } de { hidden-dice }.
       *[impossible] Tienes { $held } y solo hay { hidden-dice }.
    }
hidden-dice =
    { $hidden ->
        [one] { $hidden } oculto
       *[other] { $hidden } ocultos
    }
hint-spoken = { $claim }: { $chance }. { $reason }
hint-spoken-exact = { $claim }: { $chance }. { $reason } { $exact }.
coach-name = Entrenador
coach-why = ¿Por qué?
noted-said = { $name }: “{ $remark }”

## Friends on the same dice, at a reveal

friends-by-now = En su partida
friend-out = fuera
friend-won = ganó
friends-others = { $n } más
friends-about = cerca de { $dice }
friend-spoken = { $name }: { $had }
friends-spoken = A estas alturas, { $friends }.

## Replays

replay-view = Qué dados mostrar
replay-all = Todos
replay-seat =
    { PERSON($name) ->
        [you] Los tuyos
       *[other] { $name }
    }
replay-next = Sigue · { $move }
replay-saw = { $name } vio { DICE($dice) }, cuántos dados había y las apuestas.
replay-saw-past = { $name } vio { DICE($dice) }, las apuestas y las rondas previas.
replay-choosing = Probabilidad de elegir:
replay-back = Retroceder
replay-forward = Avanzar
replay-last-call = Destape anterior
replay-next-call = Destape siguiente
replay-prove = ¿Trampa?
proof-question = ¿La máquina hace trampa?
proof-answer = No. Nunca ve un dado oculto.
proof-handed = La máquina ve sus dados, cuántos tiene cada quien y las apuestas de la ronda.
proof-reads = Maestro además aprende de los destapes de esta partida, y luego olvida.
proof-learns =
    { $n ->
        [one] { $names } además aprende de los destapes de esta partida.
       *[other] { $names } además aprenden de los destapes de esta partida.
    }
proof-remembers =
    { $n ->
        [one] { $names } además aprende de los destapes, también de partidas anteriores.
       *[other] { $names } además aprenden de los destapes, también de partidas anteriores.
    }
proof-swayed = Sin esas rondas, lo más probable era { FORM($option, modo: "verbo") } ({ $chance }).
replay-dice = Verificar los dados
proof-seed = Esta semilla fijó cada dado de antemano:
proof-formula = Cada dado sale del SHA-256 de “liarsdice/seed/round/seat/slot” (semilla, ronda, asiento y dado; los dos últimos, desde 0):
proof-worked = El resto de dividirlo entre 6, más 1, es el dado: { $die }.
proof-live-question = ¿Se podían manipular los dados?
proof-live-answer = No. Cada cubilete mezcla los secretos de todos los dispositivos. Este verificó cada cubilete y jugada.
proof-live-shared = En la mesa, no: cada dispositivo verificó cada cubilete. Solo ellos saben que los secretos se fijaron de antemano.
proof-live-commitment =
    { PERSON($name) ->
        [you] Antes de la partida, diste el final de una cadena de hashes:
       *[other] Antes de la partida, { $name } dio el final de una cadena de hashes:
    }
proof-live-link = Este destape mostró el eslabón { $n }. La primera mitad del SHA-256 de la segunda línea es el eslabón anterior:
proof-live-mix = Se mezclan los eslabones anteriores de todos, así que nadie supo sus dados antes de tiempo:
proof-live-formula = Cada dado sale del SHA-256 de mezcla, eslabón, asiento y número de dado, desde 0:
