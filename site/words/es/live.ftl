### Live tables

about-opening = Juega con amigos, cada quien en su teléfono.
about-joining = Te invitan a Dados Mentirosos. Quien llega tarde mira, y entra en la próxima partida.
about-opening-group = Una mesa para { $group }. Sus miembros la verán en su inicio.
about-joining-group = Una mesa para { $group }. Quien llega tarde mira, y entra en la próxima partida.
name = Tu nombre
open = Abrir una mesa
join = Unirme
watch = Solo mirar
seat-elsewhere = ¿Entraste desde otro navegador o app? Tu asiento está allí.
move-seat = Tráelo con una copia de seguridad.
relays =
    { $n ->
        [one] Al jugar o mirar te conectas a un repetidor, un servidor que transmite las jugadas.
       *[other] Al jugar o mirar te conectas a repetidores: servidores de terceros.
    }
is-it-fair = ¿Es juego limpio?
relays-see = Un repetidor ve tu dirección de internet y cuándo envías algo; nunca nombres, jugadas ni dados.
fair = Ningún dispositivo puede ver los dados de otra persona ni elegir los suyos.
patience = Tras { $wait } sin jugada, los demás pueden seguir, o terminar sin ganador.
wait =
    { $pace ->
        [now] 60 segundos
       *[days] 2 días
    }
pace = Ritmo
pace-name =
    { $pace ->
        [now] Ahora
       *[days] En varios días
    }
paced =
    { $pace ->
        [now] Se juega ahora.
       *[days] Se juega en varios días.
    }
status =
    { $status ->
        [loading] Conectando…
        [connecting] Conectando…
        [unavailable] { status-unavailable }
        [slow] El único repetidor va lento. Enviando…
        [offline] Sin conexión. Reintentando…
       *[refused] Ningún repetidor acepta la conexión. Reintentando…
    }
status-unavailable = No se pudo cargar. Revisa tu conexión.
not-storing = La mesa no puede seguir: el almacenamiento está bloqueado o lleno.
finding = Buscando la mesa…
own-table = Abrir tu propia mesa
outside =
    { $stage ->
        [looking] No se encontró la mesa. Las mesas duran { $days } días. Pide a quien la abrió que la reabra.
        [newer] Esta mesa necesita una versión más nueva. Actualiza el juego.
       *[closed] Quien abrió esta mesa la cerró.
    }
shaking = Agitando los cubiletes. Esperando a { FORM($names, modo: "ti") }.
dealing = Agitando los cubiletes.
catching-up = Poniéndose al día…
part-missing = Falta parte de esta partida hasta que vuelva alguien que la vio.
hosted = { $name } (en el dispositivo de { $host })
qr = Código QR del enlace
scan = Escanea para unirte
scan-for-next = Escanea para jugar la próxima
invite = Invitar
link-copied = Enlace copiado.
free-seat = Asiento libre
all-seated = No quedan asientos
change = Cambiar
more = Más
seated =
    { $n ->
        [one] { $n } jugador.
       *[other] { $n } jugadores.
    }
member-you = Tú.
member-host = A cargo.
member-computer = Bot, { $level }.
member-unready = Sin confirmar.
member-ready = Quiere jugar otra.
add-name = Pon tu nombre
rename = Cambiar nombre
wins =
    { $n ->
        [one] { $n } victoria
       *[other] { $n } victorias
    }
remove = Quitar a { $name }
remove-question = ¿Quitar a { $name }?
remove-consequence = { $name } no podrá volver.
remove-yes = Sí, quitar
rules = { $rules }.
house-rules = { $rules }, con reglas caseras.
house-rule = { $option }: { $value }.
hints-on = Con pistas.
hints-off = Sin pistas.
add-computer = Agregar un bot
add = Agregar un bot de nivel { $level }
more-rules = Pistas y reglas caseras
news-alone = Invita a tus amigos.
news-others-unready = Los demás no han confirmado.
news-ready = Empieza cuando estén todos.
news-unready = Quien no confirme solo mirará.
news-guest = Ya estás dentro. Falta que { $name } empiece.
news-unseated = No tienes asiento: solo mirarás.
news-watcher = Podrás mirar cuando { $name } empiece.
news-full = Mesa llena. Puedes mirar.
news-removed = Te sacaron de la mesa. Puedes mirar.
start = Empezar
close = Cerrar la mesa
close-question = ¿Cerrar esta mesa?
close-consequence = No se podrá reabrir.
close-yes = Sí, cerrarla
leave = Dejar la mesa
round = Ronda { $number } · En línea
round-slow = Ronda { $number } · Red lenta
turn = Te toca.
hurry =
    { $way ->
        [go-on] Tras { $wait }, podrán seguir sin ti.
       *[end] Tras { $wait }, se podrá terminar la partida.
    }
hurry-now =
    { $way ->
        [go-on] Ya pueden seguir sin ti.
       *[end] Ya se puede terminar la partida.
    }
waiting = Esperando a { FORM($names, modo: "ti") }.
waiting-for-many = Esperando a { $n } jugadores.
soon =
    { $way ->
        [go-on] Tras { $wait }, podrás seguir sin quien falte.
       *[end] Tras { $wait }, podrás terminar la partida.
    }
waited = Más de { $wait } sin jugada
waited-note = Puedes seguir esperando.
waited-watching = Quédate o ve a la próxima partida.
reveal = Terminó la ronda { $number }.
reveal-you-next = Terminó la ronda { $number }. Ahora te toca.
reveal-behind = Terminó la ronda { $number }. Ya empezó la siguiente.
reveal-watching = Terminó la ronda { $number }. Estás mirando.
reveal-last = Esa fue la última ronda.
coming-in =
    { $coming ->
        [next] Nueva ronda en { $seconds }…
       *[result] Resultado en { $seconds }…
    }
coming-soon =
    { $coming ->
        [next] Nueva ronda en { $n } segundos.
       *[result] Resultado en { $n } segundos.
    }
watching = Estás mirando
watching-note =
    { $why ->
        [late] Empezaron sin ti. Únete a la próxima.
        [chosen] Puedes unirte a la próxima partida.
        [elsewhere] Si juegas, tu asiento está en el navegador donde entraste, o en su copia.
        [removed] Te sacaron de la mesa.
        [out] Quedaste fuera.
       *[left] La partida siguió sin ti.
    }
stay = No cierres esta página
watching-host = Este dispositivo mueve a los bots.
still-waiting = Seguimos esperando a { FORM($names, modo: "ti") }.
gone = Se sigue sin { FORM($names, modo: "ti") }, con dados nuevos.
voting = Votos para seguir sin { FORM($names, modo: "ti") }: { $votes } de { $needed }.
voting-on-you = Votan para sacarte. Juega para quedarte.
vote = Seguir sin { $names }
vote-question = ¿Seguir sin { $names }?
vote-consequence =
    Con { $n } a favor, { $names ->
        [one] { $names } queda
       *[other] { $names } quedan
    } fuera y se tira de nuevo.
vote-computers = También se van los bots de { $name }.
confirm =
    { $asked ->
        [vote] Sí, seguir
        [end] Sí, terminar
       *[leave] Sí, salir
    }
end = Terminar la partida
end-question = ¿Terminar la partida?
end-consequence = Termina para todos, sin ganador.
options = Ajustes, o salir
this-table = Esta mesa
say = Decir algo
says =
    { PERSON($name) ->
        [you] Dijiste “{ $remark }”
       *[other] { $name }: “{ $remark }”
    }
said = “{ $remark }”
farewell = Decir “¡Bien jugado!”
no-remark = Un comentario entre jugadas, veinte por partida.
mute-remarks = Silenciar la charla
leave-game = Salir de la partida
leave-question = ¿Salir de la partida?
leave-consequence = No podrás volver.
leave-computers = También se van tus bots.
remark =
    { $remark ->
        [hello] ¡Hola!
        [hmm] Mmm…
        [really] ¿En serio?
        [nice] ¡Qué buena!
        [ouch] ¡Ay!
       *[thanks] ¡Bien jugado!
    }
over = Terminó la partida
left =
    { PERSON($name) ->
        [you] La partida siguió sin ti.
       *[other] La partida siguió sin { $name }.
    }
resigned =
    { PERSON($name) ->
        [you] Te rendiste.
       *[other] { $name } se rindió.
    }
unfinished = Sin terminar
ended =
    { PERSON($name) ->
        [you] Terminaste la partida. Nadie gana.
       *[other] { $name } terminó la partida tras esperar. Nadie gana.
    }
stopped = La partida se detuvo
stop =
    { $cause ->
        [wrong-cup] { whose-device } mostró dados falsos.
        [illegal-move] { whose-device } envió una jugada ilegal.
        [computer-move] { whose-device } eligió la jugada de un bot.
        [deserted] Quedaron muy pocos jugadores. Nadie gana.
        [crossed] Se cruzaron jugadas de dos dispositivos. Nadie gana.
        [two-starts] Se inició dos veces a la vez.
       *[too-long] Duró demasiado.
    }
whose-device =
    { PERSON($name) ->
        [you] Tu dispositivo
       *[other] El dispositivo de { $name }
    }
score = Victorias en esta mesa
rematch = Revancha
join-next = Jugar la próxima
no-seat = No quedan asientos.
