### Just a cup

prompt =
    { $state ->
        [unrolled] Agita o toca para tirar
        [down] Mantén presionado para ver
       *[out] No quedan dados
    }
roll = Tirar
lift = Destapar
lower = Tapar
is-down = Los dados están tapados.
drop =
    { $stock ->
        [lives] Perder una vida
       *[dice] Perder un dado
    }
regain =
    { $stock ->
        [lives] Recuperar una vida
       *[dice] Recuperar un dado
    }
next-roll =
    { $n ->
        [one] Próxima tirada: { $n } dado.
       *[other] Próxima tirada: { $n } dados.
    }
no-next-roll = No quedan dados que tirar.
new =
    { $stock ->
        [lives] Todas las vidas
       *[dice] Los cinco dados
    }
wild =
    { FACE($face) ->
        [star] Estrellas comodín
       *[other] Ases comodín
    }
faces = Cara que contar
choose = Elige qué cara contar
counted = { CAPITAL($found) }
none = No hay { face-plural }
rolls =
    { $n ->
        [one] Una tirada.
       *[other] { $n } tiradas.
    }
ago =
    { $unit ->
        [seconds]
            { $n ->
                [one] La última, hace { $n } segundo.
               *[other] La última, hace { $n } segundos.
            }
        [minutes]
            { $n ->
                [one] La última, hace { $n } minuto.
               *[other] La última, hace { $n } minutos.
            }
        [hours]
            { $n ->
                [one] La última, hace { $n } hora.
               *[other] La última, hace { $n } horas.
            }
       *[days]
            { $n ->
                [one] La última, hace { $n } día.
               *[other] La última, hace { $n } días.
            }
    }
