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
                [one] Última tirada hace { $n } segundo.
               *[other] Última tirada hace { $n } segundos.
            }
        [minutes]
            { $n ->
                [one] Última tirada hace { $n } minuto.
               *[other] Última tirada hace { $n } minutos.
            }
        [hours]
            { $n ->
                [one] Última tirada hace { $n } hora.
               *[other] Última tirada hace { $n } horas.
            }
       *[days]
            { $n ->
                [one] Última tirada hace { $n } día.
               *[other] Última tirada hace { $n } días.
            }
    }
