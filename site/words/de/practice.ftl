## Five a day

five-about = Für alle dieselben.
five-position = { $day } · { $number } von { $size }
five-share = Lügenwürfel, Fünf am Tag { $iso_date }: { $right }/{ $size }
five-share-mark =
    { $mark ->
        [right] ✅
       *[wrong] 🟥
    }
five-countdown = Die nächsten fünf in { $hours } Std. { $minutes } Min.
five-ready = Die fünf von heute sind da
five-today = Die fünf von heute
five-more = Weiter üben
five-refused-date = Schreib das Datum so: 2026-12-25.
five-refused-early = „Fünf am Tag“ gibt es seit dem { $day }.
five-refused-future = Die fünf vom { $day } gibt es noch nicht.

## Choosing what to practise

themes = Themen
about =
    { $topic ->
        [mistakes] Bis sie dir nicht mehr passieren.
        [calling] Anzweifeln oder erhöhen?
        [ones] Einsen bieten und kontern.
        [reading] Wenn Gebote mehr sagen als die Statistik.
        [bluffing] Wenn ein gewagtes Gebot das beste ist.
       *[endgames] Nur noch wenige Würfel.
    }
due = Nächste fünf
left = Noch { $n }
solved = { $n } gelöst
nothing-due = Heute steht nichts an.
none-today =
    { $n ->
        [one] Morgen geht’s weiter.
       *[other] In { $n } Tagen geht’s weiter.
    }

## One position

position = { $number } von { $size }
step =
    { $mark ->
        [open] Stellung { $number }: kommt noch
        [right] Stellung { $number }: richtig
       *[wrong] Stellung { $number }: daneben
    }
own = Aus deiner Partie. { fresh }
fresh = Was ist der beste Zug?
verdict =
    { $verdict ->
        [right] Richtig: „{ CAPITAL($best) }“
        [close] Gut genug. Am besten: „{ CAPITAL($best) }“
       *[wrong] Leider nein. Am besten: „{ CAPITAL($best) }“
    }
best = Am besten
played-out = „{ CAPITAL($best) }“ lag in Testpartien klar vorn.
also = Genauso gut: { $moves }.
before = In der Partie hast du „{ CAPITAL($move) }“ gewählt.
same = „{ CAPITAL($move) }“ hast du auch in der Partie gewählt.
unreadable = Die gespeicherte Antwort passt nicht.
next = Nächste Stellung
finish = Zum Ergebnis
back = Zurück zum Rückblick
figures = Alle Zahlen

## The end of a set

score = { $right } von { $size } richtig
revisit = Tippe eine an, um sie noch mal zu sehen.
will-return = Was danebenging, kommt unter „Deine Fehler“ wieder.
more = Noch fünf
other = Andere Themen
