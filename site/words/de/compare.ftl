title = Du und { $name }
not-today = Das Tagesspiel vom { $day }.
by-place = Du bist auf { FORM($mine, as: "rank") }, { $name } auf { FORM($theirs, as: "rank") }.
both = Ihr seid beide auf { place-rank }.
outcome =
    { $outcome ->
        [won] Du warst besser
        [lost] { CAPITAL($name) } war besser
       *[tie] Gleichauf mit { FORM($name, case: "dative") }
    }
alike = Alle Züge waren gleich.
split = In Runde { $number } trennen sich eure Wege
to-win = Sieg­chance
replaying = Wird nachgespielt …
play-first = Die Züge bleiben verdeckt, bis du gespielt hast.
round = Runde
first-rounds =
    { $n ->
        [one] { $n }
       *[other] 1–{ $n }
    }
one-round = { $n }
same = Beide gleich: { $had }
why = Unterschied ansehen
mine = Dein Replay
theirs = Anderes Replay
reply = Antworten
to-group = Zur Gruppe
skill = Können { $skill }
working = Können wird berechnet …
