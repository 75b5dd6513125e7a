### The menu

title = Dados Mentirosos
welcome-title = Cómo se juega
welcome-roll-name = Tira en secreto
welcome-roll = Cada quien esconde cinco dados. Gana el último que conserve alguno.
welcome-bid-name = Sube la apuesta
welcome-bid = “Cuatro quinas”: al menos cuatro cincos en toda la mesa.
welcome-call-name = O di ¡Dudo!
welcome-call = Se destapa, y quien se equivocó pierde un dado.
daily = El reto de hoy
daily-pitch = Los mismos dados para todos
daily-begun = Vas en la ronda { $number }
daily-done = Quedaste en { FORM($place, modo: "lugar") }
daily-won = ¡Ganaste!
daily-play = Jugar
daily-resume = Seguir
daily-share = Ver y enviar
streak =
    { $n ->
        [one] Racha de { $n } día
       *[other] Racha de { $n } días
    }
lesson = ¿Primera vez? Aprende en 2 min
lesson-decline = Sin lección, gracias
lesson-declined = La lección está en Cómo jugar.
five-about = Problemas rápidos
five-begun = Llevas { $n } de 5
five-done = Hoy acertaste { $n } de 5
games = Te esperan
all-games = Ver todas las partidas
friends = Con amigos
live = Cada quien en su teléfono
league = Liga
league-about = Compara resultados
friends-today =
    { $n ->
        [one] { $names } ya jugó hoy
       *[other] { $names } ya jugaron hoy
    }
friends-today-counted =
    { $n ->
        [one] Alguien ya jugó hoy
       *[other] { $n } amigos ya jugaron hoy
    }
table-about = Un dispositivo, o solo el cubilete
opponents = Cuatro niveles y una escalera
known-as = Dudo, Cacho, Perudo
learn = Mejora tu juego
practice = Práctica
restore = ¿Ya jugabas? Restaura una copia
offline = Funciona sin conexión
update = Actualizar a la nueva versión
