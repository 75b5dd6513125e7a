label =
    { $into ->
        [group] Füge einen Link, eine Nachricht oder einen Chat ein. Wer darin ein Tagesspiel hat, kommt in diese Gruppe.
       *[league] Füge einen Link, eine Nachricht oder einen Chat ein. Tagesspiele darin kommen in deine Liga.
    }
open = Öffnen
held = Eingefügt, aber zu lang zum Anzeigen. Drück „Öffnen“.
reading = Der Chat wird gelesen …
choose = Exportierte Chats wählen
private = Der Chat bleibt auf diesem Gerät. Gespeichert werden nur die Ergebnisse.
