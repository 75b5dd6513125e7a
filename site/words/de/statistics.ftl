dailies = Tagesspiele
figure =
    { $figure ->
        [played] { figure-played }
        [won] { figure-won }
        [streak] Serie
       *[longest] Rekord
    }
figure-played = Gespielt
figure-won = Siege
places = Plätze
game = Partie
skill-title = Können
so-far =
    { $n ->
        [one] Nach einer Partie
       *[other] Nach { $n } Partien
    }
likeness =
    { $side ->
        [below] Unter Stufe { $level }
        [above] Über Stufe { $level }
       *[about] Etwa Stufe { $level }
    }
change =
    { $way ->
        [up] { $n } mehr als im Vormonat
        [down] { $n } weniger als im Vormonat
       *[same] Etwa wie im Vormonat
    }
harder = In schwereren Stellungen
unknown = Noch zu wenige Züge
catching-up = Frühere Partien kommen dazu …
drill = Üben: { $theme }
how = Was zählt
basis = Bis zu { $most } letzte Partien, ohne die mit Coach und ohne zweite Versuche. Deine Stufe wird an Partien gegen Mittel gemessen. Ein Thema braucht { $least } Züge.
game-skill = Können { $skill }
rating = Deine Wertung
no-skill = Beende eine Partie, dann siehst du dein Können.
hinted =
    { $n ->
        [one] Eins davon mit Tipps.
       *[other] { $n } davon mit Tipps.
    }
gave-up = Aufgegeben
starred = { $figure }*
won-with-help =
    { $n ->
        [one] * Ein Sieg mit Tipps oder Coach.
       *[other] * { $n } Siege mit Tipps oder Coach.
    }
no-games = Noch nichts beendet.
history = Letzte Partien
more = Mehr zeigen
habit =
    { $habit ->
        [early-call] Du zweifelst zu früh an.
        [late-call] Du erhöhst, wo du anzweifeln solltest.
        [rash-exact] Du wagst zu viele genaue Ansagen.
        [missed-exact] Du verpasst gute genaue Ansagen.
        [overbid] Du bietest zu hoch.
        [underbid] Du bietest zu zaghaft.
        [wrong-face] Du wählst die schwächere Zahl.
        [rash-double] Du verdoppelst zu schnell.
        [missed-double] Du verpasst gute Chancen zum Verdoppeln.
        [wrong-zhai] Du schätzt falsch ein, wann Zhai passt.
       *[no-bluffs] Du bluffst fast nie.
    }
calendar-month = { DATETIME($day, skeleton: "yMMMM") }
calendar-weekday = { DATETIME($day, pattern: "ccc") }
calendar-earlier = Voriger Monat
calendar-later = Nächster Monat
calendar-day =
    { $state ->
        [open] { $day }: nicht gespielt
        [begun] { $day }: begonnen
        [played] { $day }: { place-rank }
        [late] { $day }: { place-rank }, nachgeholt
       *[future] { $day }
    }
calendar-day-assisted = { $label } ({ $assisted })
calendar-assisted = * Mit Tipps gespielt.
calendar-note = Nachgeholte Tage sind gestrichelt und retten keine Serie.
result-no-place = Ohne Platz
