link-filed =
    { $filed ->
        [added] Ya está en tu liga.
        [second] { CAPITAL($name) } tiene otro resultado de este día. En tu liga cuenta el peor.
        [ahead] No entra en tu liga: su día no ha empezado en ningún lugar.
        [removed] Quitaste a { $name } de tu liga, así que no se agregó.
       *[no-room] No se agregó: en una liga caben hasta { $most } amigos.
    }
own-row = { $name } (tú)
hints =
    { $whose ->
        [own]
            { $n ->
                [one] { $n } pista
               *[other] { $n } pistas
            }
       *[told]
            { $n ->
                [one] Dice: { $n } pista
               *[other] Dice: { $n } pistas
            }
    }
late =
    { $whose ->
        [own] Fuera de fecha
       *[told] Dice: fuera de fecha
    }
not-saved = No se guardó: el almacenamiento está lleno o bloqueado. Para hacer espacio, quita a alguien o abandona partidas viejas.
refused-member = Esa persona no está en la liga de este dispositivo.
call = { $group }: mesa en vivo
call-from = La abrió { $name }
