### Pass and play

unrated = Partida amistosa
cup = Tus dados, en una mesa real
seats = Asientos
seat = Asiento { $number }
name = Nombre del asiento { $number }
computer = Bot
regular = Habitual
learner = Habitual que aprende
remove = Quitar el asiento { $number }
shared-name = Si un nombre se repite, el segundo lleva número.
add = Agregar asiento
start = Empezar la partida
level-person = Persona
