### Choosing rules

question = ¿Dónde aprendiste?
chosen = Juego: { $rules }
known-as =
    { $preset ->
        [wild-ones] Aquí, o aún no
        [dudo] Cacho, Cachito, Perudo
        [perudo] El de la caja
        [spot-on] Red Dead Redemption
        [pub] Piratas del Caribe
        [bluff] Call My Bluff
        [dahua] 大话骰, 吹牛
       *[liars-bar] El videojuego
    }
blurb =
    { $preset ->
        [wild-ones] El as vale por cualquier cara. Así se juega el reto diario.
        [dudo] Ases comodín. Si calzas, recuperas un dado.
        [perudo] Como el Dudo, pero cualquiera puede calzar.
        [spot-on] Sin comodines. Acierta justo y pagan los demás.
        [pub] Ases comodín, y se apuestan como cualquier cara.
        [bluff] Estrellas comodín. Pierdes la diferencia en dados.
        [dahua] Tres vidas. En zhai no hay comodines.
        [liars-bar] Sin comodines y con solo dos vidas.
       *[house] Una mezcla a tu gusto.
    }

## House rules

wild = Los ases (1) son comodín: valen por cualquier cara. Al apostar ases, solo cuentan los ases.
raising = Subir es decir más dados de cualquier cara, o la misma cantidad de una cara más alta.
palifico-round = Con tres o más en juego, quien baja a un dado por primera vez abre una ronda especial, con cualquier cara.
about-option =
    { $option ->
        [ones]
            { $value ->
                [plain] No hay comodines. { raising } El as es la cara más baja.
                [wild] { wild } { raising } El as es la cara más baja.
                [wild-high] { wild } { raising } El as es la cara más alta.
                [stars] Las estrellas son comodín: valen por cualquier cara. Al apostar estrellas, solo cuentan las estrellas. { raising } Para pasar a estrellas, di más de la mitad; para volver, al menos el doble.
                [zhai] Los ases (1) valen por cualquier cara, salvo si la apuesta es zhai (斋). Apostar ases siempre es zhai. { raising } El as es la cara más alta. Para pasar a zhai, di al menos la misma cantidad, de cualquier cara; para volver (fei, 飞), al menos el doble.
               *[wild-double] { wild } { raising } Para pasar a ases, di al menos la mitad; para volver, el doble más uno.
            }
        [exact]
            { $value ->
                [none] Nadie puede cantar exacto.
                [spot-on] ¡Exacto! afirma que hay justo lo apostado. Si aciertas, pagan todos los demás y abre quien apostó. Si no, pagas tú.
               *[calza] ¡Calzo! afirma que hay justo lo apostado. Si aciertas, recuperas un dado; si no, pierdes uno. Luego abres tú. No vale si quedan dos en juego, ni en palifico.
            }
        [open-ones]
            { $value ->
                [yes] Se puede abrir con cualquier cara.
               *[no] No se puede abrir con ases.
            }
        [palifico]
            { $value ->
                [yes] { palifico-round } Los ases no son comodín y la cara no cambia.
                [open] { palifico-round } Los ases no son comodín, y solo otro jugador con un dado puede cambiar la cara.
               *[no] Bajar a un dado no cambia nada.
            }
        [lives]
            { $value ->
                [none] Perder una ronda cuesta dados.
               *[other] Todos conservan sus dados, y perder una ronda cuesta una vida. Sin vidas, quedas fuera.
            }
        [loss]
            { $value ->
                [one] Equivocarse cuesta lo mismo, sea por poco o por mucho.
               *[difference] Quien se equivoca pierde la diferencia entre lo apostado y lo que hay.
            }
        [double]
            { $value ->
                [yes] ¡Doblo! (劈) es un ¡Dudo! que vale el doble: quien se equivoca pierde dos.
               *[no] Nadie puede doblar.
            }
       *[anyone-calls]
            { $value ->
                [yes] Tras cada apuesta, cualquiera puede dudar o cantar antes de que juegue el siguiente.
                [exact] Si la ronda permite cantar exacto, cualquiera puede hacerlo fuera de turno. Solo el siguiente puede dudar.
               *[no] Solo el siguiente puede dudar o cantar.
            }
    }
clash-seats =
    { $option ->
        [exact] Calzar requiere tres jugadores.
        [palifico] El palifico requiere tres jugadores.
       *[anyone-calls] Cantar fuera de turno requiere tres jugadores.
    }
clash-dice =
    { $option ->
        [exact] Calzar requiere dos dados por persona.
        [palifico] El palifico requiere dos dados por persona.
       *[dice] El calzo y el palifico requieren dos dados por persona.
    }
clash-lives =
    { $option ->
        [exact] Con vidas no se puede calzar.
        [palifico] Con vidas no hay palifico.
        [anyone-calls] Con vidas no se canta fuera de turno.
       *[lives] Con vidas no hay calzo ni palifico, ni se canta fuera de turno.
    }
