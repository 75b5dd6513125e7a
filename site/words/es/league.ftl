### Groups, of which the league is the first

title = Liga
spans = Periodo
span =
    { $span ->
        [day] Hoy
        [week] Semana
        [month] Mes
       *[all] Siempre
    }
period =
    { $span ->
        [day] { $day }
        [week] Semana del { $day }
        [month] { CAPITAL(month) }
       *[all] Desde el inicio
    }
month = { DATETIME($day, skeleton: "yMMMM") }
state =
    { $state ->
        [open] En curso
       *[over] Terminó
    }
earlier = Anterior
later = Siguiente
no-result = Sin resultado
only-late = Tarde
unknown = …
points =
    { $n ->
        [one] punto
       *[other] puntos
    }
of-seats = de { $n }
days =
    { $n ->
        [one] { $n } día
       *[other] { $n } días
    }
titles =
    { $n ->
        [one] Un título
       *[other] { $n } títulos
    }
illegal =
    { $n ->
        [one] Se retiró { $n } resultado, porque su enlace contiene una jugada imposible.
       *[other] Se retiraron { $n } resultados, porque sus enlaces contienen jugadas imposibles.
    }
scoring = Del 1.º al 4.º se suman 4, 3, 2 y 1 puntos, si se juega en el día. Se descarta tu peor día de cada siete, y desempata la destreza.
champion =
    { $n ->
        [one] Ganó
       *[other] Ganaron
    } { $span ->
        [month] en { month }
       *[other] la semana del { $day }
    }
week-key = Cada día muestra el lugar. El tachado no cuenta.
still-open = En curso hasta que su último día acabe en todo el mundo
began = La liga empezó el { $day }, al unirse la segunda persona.
head-to-head = Tus mano a mano
record-leads =
    { PERSON($name) ->
        [you] Vas ganando { $most }–{ $least }.
       *[other] { $name } va ganando { $most }–{ $least }.
    }
record-level = Van { $n }–{ $n }.
record-draws =
    { $n ->
        [one] { $n } empate.
       *[other] { $n } empates.
    }
record-none = Aún no hay días que comparar.
record-working = Calculando…
namesake = ¿Quién es { $name }? Cambia el nombre de esa fila o únela a otra.
paste = Pegar chat o enlace
copy = Copiar la tabla
copy-title = Dados Mentirosos · { $group } · { $period }
copy-league = Liga
copy-row = { $rank }. { $name } · { $score } · destreza { $skill }
copy-unscored = { $rank }. { $name } · { $score }
copy-points =
    { $n ->
        [one] { $n } pto.
       *[other] { $n } pts.
    }
copy-me = Yo
copy-champion =
    { $n ->
        [one] 👑 Ganó: { $names }
       *[other] 👑 Ganaron: { $names }
    }
copy-unsettled = (Aún se están calculando algunos resultados).
empty-title = ¿Quién de tus amigos miente mejor?
empty-text = Los mismos dados para todos, cada día.
empty-start = Crea un grupo y envía su enlace.
empty-friends = Tus amigos se unen, sin cuenta.
empty-play = Juega el reto. La tabla se llena sola.
undos = Filas unidas y quitadas
merged = La fila de { $name } se unió a { $row }.
removed = Se quitó a { $name }.
undo-merged = Separar
undo-removed = Readmitir
let-back = Abre sus enlaces o pega de nuevo el chat, y se agregarán sus resultados.
skill = Destreza { $skill }
working = Calculando lugares y destreza…
refused-result = Ningún grupo de este dispositivo tiene ese resultado.

## Groups

groups = Tus grupos
start = Crear un grupo
invite = Invitar
invitation = Envía este enlace a tus amigos
live = Mesa en vivo
about = Ajustes del grupo
carriage =
    { $state ->
        [looking] Buscando novedades…
        [sending] Enviando…
        [done] Al día
        [links] Sin repetidores, envía tu resultado a los demás y pega aquí los suyos.
        [offline] Sin conexión. Los resultados viajarán cuando responda un repetidor.
       *[refused] Por ahora los repetidores rechazan este dispositivo. Copia la tabla.
    }
door-new = Nuevo grupo
door-share = Invitar a tu liga
door-league = Todos los que invites verán los resultados.
door-invited = Tienes una invitación
door-pitch = Una partida de Dados Mentirosos al día, con los mismos dados para todos. Sin crear cuenta.
door-group = Nombre del grupo
door-name = Tu nombre
door-start = Crear
door-join = Unirme
door-group-first = Ponle nombre al grupo.
door-name-first = Escribe tu nombre.
use-relays = Usar repetidores
about-relays =
    { $state ->
        [on] Los resultados viajan cifrados, por servidores públicos.
       *[off] Los resultados solo viajan en los enlaces que envías.
    }
outsider = ¿{ $name } es de este grupo?
outsiders = De tu liga
add = Agregar a { $name }
add-short = Agregar
leave = Salir del grupo
leave-question = ¿Salir de { $name }?
leave-consequence = Se borra de este dispositivo. Los demás conservan tus resultados, y puedes volver con su enlace.
leave-yes = Sí, salir
you-were-removed = Quien creó el grupo te sacó. Tus resultados ya no se envían.
refused-group = No estás en ese grupo en este dispositivo. Abre su invitación.
refused-many = Puedes estar en { $n } grupos como máximo. Sal de uno primero.

## One friend

member-title = { $name }
member-games = Últimas partidas
member-unplayed = –
member-late = { $place }, tarde
member-lately =
    { $n ->
        [one] Último día: tú { $won }, { $name } { $lost }
       *[other] Últimos { $n }: tú { $won }, { $name } { $lost }
    }
member-against = Los mano a mano de { $name }
member-name = Nombre
member-rename = Cambiar
member-renamed = Ahora se llama { $name }.
member-same-as = Es la misma persona que
member-choose = Elige…
member-choose-first = Primero elige a qué fila unir esta.
member-merge = Unir
member-remove = Quitar
member-remove-question = ¿Quitar a { $name }?
member-remove-consequence =
    { $where ->
        [group] Su fila desaparece del teléfono de todos, hasta que permitas su regreso.
       *[league] Sus resultados se borran de este dispositivo, y no se agregan más salvo que permitas su regreso.
    }
member-remove-yes = Sí, quitar

## Reading a chat

chat-refused =
    { $why ->
        [empty] No hay nada en { $files }.
        [no-text] No hay ningún chat en { $files }. Elige el archivo que exportó tu app de chat.
        [damaged] No se pudo leer { $files } hasta el final. Exporta el chat de nuevo.
        [locked] No se puede descomprimir { $files } aquí; quizá tenga contraseña. Descomprímelo y elige el chat que contiene.
        [too-many] Hay demasiados archivos en { $files }. Descomprímelo y elige el chat que contiene.
       *[too-large] Es demasiado texto: el máximo es { $megabytes } MB cada vez. Elige menos archivos o un tramo más corto.
    }
chat-unnamed = lo que pegaste
chat-more-files = { $n } más
chat-backup = Eso es una copia de seguridad, no un chat.
chat-backup-too = También hay una copia de seguridad. Puedes restaurarla en Copia de seguridad.
chat-to-backup = Ir a restaurarla
chat-unsaved =
    { $n ->
        [one] Se encontró { $n } resultado nuevo, de { $people }.
       *[other] Se encontraron { $n } resultados nuevos, de { $people }.
    }
chat-nothing = Ahí no hay resultados de Dados Mentirosos.
chat-nothing-new = No se agregó nada nuevo.
chat-people = { $n } personas
chat-filed =
    { $why ->
        [added]
            { $n ->
                [one] Se agregó { $n } resultado, de { $people }.
               *[other] Se agregaron { $n } resultados, de { $people }.
            }
        [known]
            { $n ->
                [one] { $n } resultado ya estaba.
               *[other] { $n } resultados ya estaban.
            }
        [own]
            { $n ->
                [one] { $n } resultado es tuyo.
               *[other] { $n } resultados son tuyos.
            }
        [second]
            { $n ->
                [one] { $n } resultado es el segundo de alguien en un día. Cuenta el peor.
               *[other] { $n } resultados son el segundo de alguien en un día. Cuentan los peores.
            }
        [removed]
            { $n ->
                [one] Se omitió { $n } resultado, porque quitaste a quien lo envió.
               *[other] Se omitieron { $n } resultados, porque quitaste a quienes los enviaron.
            }
        [no-room]
            { $n ->
                [one] Se omitió { $n } resultado: en una liga caben hasta { $most } amigos.
               *[other] Se omitieron { $n } resultados: en una liga caben hasta { $most } amigos.
            }
       *[ahead]
            { $n ->
                [one] Se omitió { $n } resultado: su día no ha empezado en ningún lugar. Revisa la fecha en ambos dispositivos.
               *[other] Se omitieron { $n } resultados: sus días no han empezado en ningún lugar. Revisa la fecha en ambos dispositivos.
            }
    }
chat-early =
    { $n ->
        [one] { $n } resultado se verá cuando su día empiece aquí.
       *[other] { $n } resultados se verán cuando sus días empiecen aquí.
    }
chat-line = línea { $line }
chat-line-in = línea { $line } de { $file }
chat-among-others = { $places }, entre otras
chat-unread =
    { $why ->
        [cut-short]
            { $n ->
                [one] { $n } enlace está cortado ({ $where }). Pídelo de nuevo.
               *[other] { $n } enlaces están cortados ({ $where }). Pídelos de nuevo.
            }
        [damaged]
            { $n ->
                [one] { $n } enlace se alteró en el camino ({ $where }). Pídelo de nuevo.
               *[other] { $n } enlaces se alteraron en el camino ({ $where }). Pídelos de nuevo.
            }
        [illegal]
            { $n ->
                [one] { $n } enlace contiene una jugada imposible ({ $where }).
               *[other] { $n } enlaces contienen jugadas imposibles ({ $where }).
            }
        [newer]
            { $n ->
                [one] { $n } enlace es de una versión más nueva ({ $where }). Actualiza el juego y reintenta.
               *[other] { $n } enlaces son de una versión más nueva ({ $where }). Actualiza el juego y reintenta.
            }
        [no-link]
            { $n ->
                [one] { $n } resultado no trae el enlace con sus jugadas ({ $where }), así que no cuenta.
               *[other] { $n } resultados no traen el enlace con sus jugadas ({ $where }), así que no cuentan.
            }
        [other-group] Esa tabla es de un grupo en el que no estás. Pide su invitación.
       *[not-a-daily]
            { $n ->
                [one] { $n } enlace es un desafío o una repetición, que no entra en la liga ({ $where }). Ábrelo aparte.
               *[other] { $n } enlaces son desafíos o repeticiones, que no entran en la liga ({ $where }). Abre cada uno aparte.
            }
    }
