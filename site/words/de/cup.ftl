prompt =
    { $state ->
        [unrolled] Schütteln oder tippen
        [down] Zum Spicken hier halten
       *[out] Keine Würfel mehr
    }
roll = Würfeln
lift = Aufdecken
lower = Zudecken
is-down = Die Würfel sind verdeckt.
drop =
    { $stock ->
        [lives] Leben abgeben
       *[dice] Würfel abgeben
    }
regain =
    { $stock ->
        [lives] Leben zurück
       *[dice] Würfel zurück
    }
next-roll = Nächster Wurf: { $n } Würfel.
no-next-roll = Keine Würfel mehr übrig.
new =
    { $stock ->
        [lives] Alle Leben
       *[dice] Alle fünf
    }
wild =
    { FACE($face) ->
        [star] Sterne sind Joker
       *[other] Einsen sind Joker
    }
faces = Augenzahl zum Zählen
choose = Was willst du zählen?
counted = { CAPITAL($found) }
none = Keine { face-plural }
rolls =
    { $n ->
        [one] Einmal gewürfelt.
       *[other] { $n }-mal gewürfelt.
    }
ago =
    { $unit ->
        [seconds]
            { $n ->
                [one] Zuletzt vor { $n } Sekunde.
               *[other] Zuletzt vor { $n } Sekunden.
            }
        [minutes]
            { $n ->
                [one] Zuletzt vor { $n } Minute.
               *[other] Zuletzt vor { $n } Minuten.
            }
        [hours]
            { $n ->
                [one] Zuletzt vor { $n } Stunde.
               *[other] Zuletzt vor { $n } Stunden.
            }
       *[days]
            { $n ->
                [one] Zuletzt vor { $n } Tag.
               *[other] Zuletzt vor { $n } Tagen.
            }
    }
