title = Lügen­würfel
welcome-title = So geht’s
welcome-roll-name = Verdeckt würfeln
welcome-roll = Alle haben fünf Würfel. Wer zuletzt noch welche hat, gewinnt.
welcome-bid-name = Reihum höher bieten
welcome-bid = „Vier Fünfen“ heißt: mindestens vier unter allen Bechern zusammen.
welcome-call-name = Oder anzweifeln
welcome-call = Alle decken auf. Wer falschlag, verliert einen Würfel.
daily = Tagesspiel
daily-pitch = Heute für alle dieselben Würfel
daily-begun = Du bist in Runde { $number }
daily-done = { place-rank } für dich
daily-won = Du hast gewonnen!
daily-play = Spielen
daily-resume = Weiter
daily-share = Ansehen, teilen
streak =
    { $n ->
        [one] { $n } Tag in Folge
       *[other] { $n } Tage in Folge
    }
lesson = Neu hier? Lern es in zwei Minuten
lesson-decline = Keine Einführung, danke
lesson-declined = Die Einführung findest du unter „Anleitung“.
five-about = Kurze Rätsel
five-begun = { $n } von 5 beantwortet
five-done = Heute { $n } von 5 richtig
games = Offene Partien
all-games = Alle Partien zeigen
friends = Mit Freunden
live = Alle am eigenen Handy
league = Liga
league-about = Tagesspiele vergleichen
friends-today =
    { $n ->
        [one] { $names } hat heute gespielt
       *[other] { $names } haben heute gespielt
    }
friends-today-counted =
    { $n ->
        [one] Eine Person hat heute gespielt
       *[other] { $n } Freunde haben heute gespielt
    }
table-about = Ein Gerät oder nur ein Becher
opponents = Vier Stufen und ein Aufstieg
known-as = Bluff, Perudo, Liar’s Bar
learn = Besser werden
practice = Training
restore = Schon mal gespielt? Backup laden
offline = Läuft offline
update = Neue Version laden
