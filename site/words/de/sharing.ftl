link-checking = Alle Züge werden geprüft …
link-own-title = Dein eigener Link
link-own-text = Schick ihn deinen Freunden und öffne ihre.
link-own-elsewhere = Das hast du auf einem anderen Gerät gespielt. Es steht in deiner Liga.
link-to-result = Zu deinem Ergebnis
spoiler-title = Achtung, Spoiler
spoiler-text = Das zeigt die Würfel vom { $day }, und dieses Tagesspiel kannst du noch spielen.
spoiler-anyway =
    { $purpose ->
        [replay] Trotzdem ansehen
       *[challenge] Trotzdem spielen
    }
early-title = Hier ist es noch zu früh
early-text = { CAPITAL($name) } hat das Tagesspiel vom { $day } gespielt. { $when } { $fate }
early-opens-soon = Hier startet es um Mitternacht, in { $hours } Std. { $minutes } Min.
early-opens-later = Hier startet es an diesem Tag.
early-kept = Das Ergebnis bleibt gespeichert.
early-again = Öffne den Link dann noch mal.
refused-long = Diese Partie ist zu lang für einen Link.

## A newcomer's welcome to a friend's link

welcome-title = Lügen­würfel
welcome-dare = Du bekommst dieselben Würfel und Gegner.
welcome-wild = Sie zählen als jede Zahl.
welcome-lesson = Erst eine Proberunde
welcome-play = Spielen

## Sending a game

invite-about =
    { $purpose ->
        [challenge] Dein Gegenüber spielt mit deinen Würfeln gegen deine Gegner und sieht dann deine Partie.
       *[replay] Das zeigt jeden Zug, mit offenen Bechern.
    }
invite-pitch =
    { $purpose ->
        [challenge] Lügenwürfel: Was machst du aus meinen Würfeln?
       *[replay] Schau dir meine Partie Lügenwürfel an:
    }
invite-second-try = Das war ein zweiter Versuch, also enthält der Link deinen ersten.
invite-memory = Der Link enthält, was die Stammgäste über dich gelernt hatten.
