### Links

link-checking = Verificando cada jugada…
link-own-title = Tu propio enlace
link-own-text = Envíalo a tus amigos y abre los suyos.
link-own-elsewhere = Jugaste esto en otro dispositivo. Está en tu liga.
link-to-result = Ver tu resultado
spoiler-title = Ojo: spoiler
spoiler-text = Esto muestra los dados del { $day }, un reto que aún puedes jugar.
spoiler-anyway =
    { $purpose ->
        [replay] Ver de todos modos
       *[challenge] Jugar de todos modos
    }
early-title = Aquí aún no empieza
early-text = { CAPITAL($name) } ya jugó el reto del { $day }. { $when } { $fate }
early-opens-soon = Aquí se abre a medianoche, en { $hours } h { $minutes } min.
early-opens-later = Aquí se abre ese día.
early-kept = Su resultado queda guardado.
early-again = Vuelve a abrir este enlace entonces.
refused-long = Esa partida es demasiado larga para un enlace.

## A newcomer's welcome to a friend's link

welcome-title = Dados Mentirosos
welcome-dare = Tendrás los mismos dados y rivales.
welcome-wild = Valen por cualquier cara.
welcome-lesson = Probar una ronda antes
welcome-play = Jugar

## Sending a game

invite-about =
    { $purpose ->
        [challenge] Quien lo abra jugará con tus dados y rivales, y luego verá tu partida.
       *[replay] Muestra cada jugada, con los dados a la vista.
    }
invite-pitch =
    { $purpose ->
        [challenge] Prueba con mis dados en Dados Mentirosos:
       *[replay] Mira mi partida de Dados Mentirosos:
    }
invite-second-try = Ese fue un segundo intento, así que el enlace lleva el primero.
invite-memory = El enlace incluye lo que los habituales sabían de ti.
