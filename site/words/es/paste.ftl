### Opening a pasted link or chat

label =
    { $into ->
        [group] Pega un enlace, un mensaje o un chat. Quien tenga ahí un reto entra en este grupo.
       *[league] Pega un enlace, un mensaje o un chat. Sus retos entran en tu liga.
    }
open = Abrir
held = Pegado, pero es muy largo para mostrarlo. Toca Abrir.
reading = Leyendo el chat…
choose = Elegir chats exportados
private = El chat no sale de este dispositivo. Solo se guardan sus resultados.
