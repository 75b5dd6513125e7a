### How to play

hands =
    { $n ->
        [one] Cada quien esconde un dado.
       *[other] Cada quien esconde { SPELL($n) } dados.
    }
goal = Gana el último que quede con dados.
goal-lives =
    { $n ->
        [one] Hay una vida por persona, y gana el último que quede.
       *[other] Hay { SPELL($n) } vidas por persona, y gana el último que quede.
    }
palifico-now =
    { $value ->
        [open] Esta ronda es de palifico: los ases no son comodín, y solo otro jugador con un dado puede cambiar la cara.
       *[yes] Esta ronda es de palifico: los ases no son comodín y la cara no cambia.
    }
palifico-raise =
    { $value ->
        [open] Quien abrió, y quien tenga dos dados o más, solo puede subir la cantidad de la misma cara.
       *[yes] Solo se puede subir la cantidad de la misma cara.
    }
zhai-opening = La primera apuesta es de al menos un dado por jugador si es zhai, y de uno y medio si no.
lesson = Lección de dos minutos
lesson-other = Aprende “{ $rules }” en dos minutos
bid-name = Apostar
bid = “Cuatro quinas” afirma que hay al menos cuatro cincos entre los dados de todos. En tu turno, sube o duda.
after = Tras { $bid }:
raise-allowed =
    { $allowed ->
        [yes] Vale { FORM($bid, modo: "verbo") }
       *[no] No vale { FORM($bid, modo: "verbo") }
    }
liar =
    { $cost ->
        [lives] Al decir ¡Dudo! se levantan los cubiletes. Si la apuesta es cierta, pierde una vida quien dudó; si no, quien apostó. Todos conservan sus dados y tiran de nuevo, y abre quien perdió.
        [difference] Al decir ¡Dudo! se levantan los cubiletes. Quien se equivocó pierde, en dados, la diferencia entre lo apostado y lo que hay. Si la apuesta era exacta, todos pierden uno, menos quien apostó. Se tira de nuevo, y abre quien tenía razón.
       *[die] Al decir ¡Dudo! se levantan los cubiletes. Si la apuesta es cierta, pierde un dado quien dudó; si no, quien apostó. Todos tiran de nuevo, y abre quien perdió.
    }
cups = Tres manos: { $hands }
hand = { DICE($dice) }
example-plain = La apuesta es de { $bid }, y hay { $found }.
example-wild = La apuesta es de { $bid }. Con { the-faces } como comodín, hay { $found }.
example-life =
    { $loser ->
        [caller] Quien dudó pierde una vida.
       *[bidder] Quien apostó pierde una vida.
    }
example-dice =
    { $loser ->
        [caller]
            { $n ->
                [one] Quien dudó pierde un dado.
               *[other] Quien dudó pierde { SPELL($n) } dados.
            }
       *[bidder]
            { $n ->
                [one] Quien apostó pierde un dado.
               *[other] Quien apostó pierde { SPELL($n) } dados.
            }
    }
section =
    { $option ->
        [exact]
            { $value ->
                [spot-on] ¡Exacto!
               *[calza] ¡Calzo!
            }
        [double] ¡Doblo!
        [palifico] Palifico
       *[anyone-calls] Cantar fuera de turno
    }
left-out = En otras mesas
not-the-book = Las reglas impresas de Perudo cambian dos cosas: cualquiera puede calzar, y quien tiene un solo dado puede cambiar la cara en palifico. Perudo oficial incluye ambas.
left-out-cacho = Aquí no se elige el sentido del juego, ni hay paso ni obligado como en el cacho chileno.
left-out-bluff = Hay quien permite mostrar dados y volver a tirar el resto. Aquí no.
left-out-dahua = Esta es la forma más común de jugar. Aquí no hay redoble, rendición por la mitad ni premios por cinco iguales o escalera.
tips = Consejos
expect =
    { $ones ->
        [plain] Calcula un sexto de los dados ocultos, más los tuyos que sirvan.
        [stars] Calcula un tercio de los dados ocultos (un sexto para estrellas), más los tuyos que sirvan.
        [zhai] Calcula un tercio de los dados ocultos (un sexto en zhai), más los tuyos que sirvan.
       *[other] Calcula un tercio de los dados ocultos (un sexto para ases), más los tuyos que sirvan.
    }
tip-listen = Si varios apuestan a una cara, es probable que abunde.
tip-bluff = Miente a veces, al principio, o tus apuestas delatarán tus dados.
tip-call = Una apuesta falsa solo cuesta si te la dudan: si está parejo, suele ser mejor subir que dudar.
odds = Las probabilidades
chart = Probabilidad de que una apuesta se cumpla.
chart-kinds = Tipo de apuesta
chart-ordinary = Apuestas normales
chart-ones = Apuestas a { face-plural }
chart-zhai = Apuestas zhai
slider =
    { $slider ->
        [total] Dados en juego
        [hand] Tus dados
       *[matching] Los que te sirven
    }
levels-name = Los cuatro niveles
levels = Fácil juega a ojo. Medio calcula las probabilidades. Difícil además lee las apuestas. Maestro aprende tus manías durante la partida.
regulars-name = Los habituales
regulars = Finch nunca miente, Mabel duda pronto, Otto salta, Inés sigue la cara que dices, Bram tiende trampas y Zora no tiene manías.
remember = Solo Inés, Bram y Zora se acuerdan de ti.
fair-name = Juego limpio
fair = Ningún bot ve un dado oculto: solo los suyos, cuántos tiene cada quien, las apuestas y los destapes. Compruébalo en una repetición.
keys = Teclas
key =
    { $key ->
        [face] 1–6, ← →
        [quantity] ↑ ↓
       *[bid] Enter
    }
key-does =
    { $key ->
        [face] Elegir una cara
        [quantity] Cambiar la cantidad
        [bid] Apostar
        [liar] ¡Dudo!
        [zhai] Zhai, o no
        [exact] ¡Exacto! o ¡Calzo!
        [double] ¡Doblo!
        [pass] Pasar, fuera de turno
        [hint] Pista
        [next] Nueva ronda
        [read] Leer la mesa en voz alta
       *[mute] Silenciar
    }
way-easy = Jugar en nivel Fácil

## The lesson

lesson-title = Primera lección
lesson-step = Paso { $number } de { $total }
lesson-next = Siguiente
lesson-page =
    { $page ->
        [dice] Solo tú ves los cinco dados de abajo. Tic y Bobina esconden cinco cada uno: son 15.
        [bid] Bobina apuesta: hay al menos tres doses entre los 15 dados. Puede ser mentira.
        [wild] Los ases (1) son comodín: valen por cualquier cara. Así, tienes tres quinas (5).
        [raise] Se sube la cantidad o la cara. Di cuatro quinas: toca 5, + y Apostar.
        [others] Bien. Ahora cada quien debe subir o decir ¡Dudo!
        [call] ¿Nueve seises? Además de tu as, harían falta ocho de los diez ocultos. Di ¡Dudo!
       *[reveal] Bobina se pasó y pierde un dado. Con nueve o más, lo perderías tú.
    }
lesson-nudge =
    { $page ->
        [raise] Aún no. Elige cuatro quinas (5) y apuesta.
       *[call] Casi seguro que miente. Toca ¡Dudo!
    }
lesson-done = Así se juega
lesson-summary = Se tira de nuevo, y gana el último con dados. Apostar ases vale doble: dos ases superan a cuatro quinas. Toca Pista para ver las probabilidades.
lesson-summary-other = Eso fue “{ $taught }”. Tu juego es “{ $rules }”, y sus reglas son distintas.
lesson-to-rules = Leer sus reglas
lesson-to-friend = Jugar el desafío
lesson-resume-easy = Seguir tu partida en Fácil
