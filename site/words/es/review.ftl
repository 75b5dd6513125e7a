### The review

title = Revisión
luck = Suerte
band =
    { $band ->
        [0] Hay mucho que aprender.
        [1] Nada mal.
        [2] Bien jugado.
       *[3] Magnífico.
    }
no-choice = No tuviste nada que decidir.
out-of = Destreza, de 100
meaning = Qué significan las cifras
about-skill = La destreza baja de 100 según lo que regalan tus jugadas: un error puede pesar más que varios deslices.
about-luck =
    { $luck ->
        [good] La suerte te ahorró cerca de { luck-worth }.
        [bad] La suerte te costó cerca de { luck-worth }.
       *[even] Ni buena ni mala suerte.
    }
luck-worth =
    { $stake ->
        [lives] { lives }
       *[dice]
            { $n ->
                [one] { $n } dado
               *[other] { $n } dados
            }
    }
unchecked = Con estas reglas, son cifras aproximadas.
chances = Tu probabilidad de ganar
graph = Tu probabilidad empezó en { $start } y su máximo fue { $peak }.
axis = Ronda
key =
    { $kind ->
        [mistake]
            { $n ->
                [one] { $n } error
               *[other] { $n } errores
            }
        [luck-good]
            { $n ->
                [one] { $n } ronda con suerte
               *[other] { $n } rondas con suerte
            }
       *[luck-bad]
            { $n ->
                [one] { $n } ronda de mala suerte
               *[other] { $n } rondas de mala suerte
            }
    }
moves = Tus jugadas
swing =
    { $luck ->
        [good] Ronda con suerte.
       *[bad] Ronda de mala suerte.
    }
round-end = Fin de la ronda { $number }
grade =
    { $grade ->
        [mistake] Error
        [slip] Desliz
        [good] Buena
        [bluff] Buen farol
        [unlucky] Mala suerte
        [cornered] Sin salida
       *[forced] Forzada
    }
kind-costliest = Tu error más caro
kind =
    { $grade ->
        [mistake] Un error
        [slip] Un pequeño desliz
        [good] Una buena jugada
        [bluff] Un buen farol
        [unlucky] Buena jugada, mala suerte
        [cornered] No había jugada buena
       *[forced] La única jugada
    }
why = Ver por qué
where = Ronda { $round } · jugada { $number } de { $moves }
previous = Tu jugada anterior
next = Tu jugada siguiente
played =
    { $kind ->
        [bid]
            { PERSON($name) ->
                [you] Dijiste { $move }.
               *[other] { $name } dijo { $move }.
            }
        [call]
            { PERSON($name) ->
                [you] Dijiste: { $move }
               *[other] { $name } dijo: { $move }
            }
       *[pass]
            { PERSON($name) ->
                [you] Pasaste.
               *[other] { $name } pasó.
            }
    }
find = ¿Encuentras una jugada mejor?
answer = Solución
next-mistake = Siguiente error
to-mistakes =
    { $n ->
        [one] Tu error
       *[other] Tus errores
    }
under = Qué pasó
truth = En la mesa había { $found }.
truth-zhai = Sin comodines, en la mesa había { $found }.
none = cero { face-plural }
ended = La última apuesta fue de { $bid }.
assumes = Las probabilidades se estiman contra estos rivales, solo con lo que podías ver. Se supone que las personas juegan bien.
menu-daily-result = Resultado
