### Choosing an opponent, and the ladder

levels = Partida rápida
title = La escalera
see = Ver la escalera
about = Gana cada duelo para subir. Sin pistas.
climbed = Ganaste en todos los peldaños.
standing = Tu puntuación es { $rating }.
rated = { $rating } puntos
remembers = Te recuerda
record = Ganaste { $wins }, perdiste{ "\u00A0" }{ $losses }
under-way = Ronda { $number } · { $rules }
give-up = Abandonar
about-final = { $names } a la vez. No puntúa.
verb =
    { $doing ->
        [again] Revancha
        [begin] Jugar
       *[resume] Seguir
    }
duel-action =
    { $doing ->
        [begin] Jugar contra { $name }
        [again] Revancha con { $name }
        [resume] Seguir contra { $name }
       *[next] Ahora: duelo con { $name }
    }
final-action =
    { $doing ->
        [begin] Jugar en la mesa de honor
        [again] Revancha en la mesa de honor
        [resume] Seguir en la mesa de honor
       *[next] Ahora: la mesa de honor
    }
no-calza = Solo se calza en la mesa de honor.
learners = { $names } te recuerdan
unrated = Jugar un amistoso
unrated-about = Cualquier habitual, con pistas
shut = Aún no está abierto
first = Primero gánale a { $name }.
opened = Ganarle a { $name } abre el siguiente peldaño.
gave-up = Abandonar es perder. { $change }

## The player's rating

rating-title = Tu puntuación
rating-none = Termina un duelo para tener puntuación.
rating-stage =
    { $stage ->
        [guess]
            { $n ->
                [one] Primera estimación, con un duelo.
               *[other] Primera estimación, con { $n } duelos.
            }
        [settling] Aún se ajusta, tras { $n } duelos.
       *[settled] Estable, tras { $n } duelos.
    }
rating-likely = Probablemente entre { $low } y { $high }.
rating-graph =
    { $n ->
        [one] Tu puntuación, de { $first } a { $last } tras un duelo.
       *[other] Tu puntuación, de { $first } a { $last } tras { $n } duelos.
    }
rating-axis-rating = Puntos
rating-axis-duels = Duelos
rating-band = La franja se estrecha al jugar.
rating-about = Cómo se calcula
rating-about-start = Todos empiezan con { $start }. Un resultado inesperado es lo que más la mueve.
rating-about-scale = Los habituales tienen puntuación fija. Con 100 de ventaja se ganan casi dos de cada tres duelos.
rating-about-games = Solo cuentan los duelos de la escalera. Abandonar es perder.
rating-first = Tu primera puntuación es { $rating }.
rating-rose = Tu puntuación subió { $change } y queda en { $rating }.
rating-fell = Tu puntuación bajó { $change } y queda en { $rating }.
rating-same = Tu puntuación sigue en { $rating }.
