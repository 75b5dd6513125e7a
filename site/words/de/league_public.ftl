link-filed =
    { $filed ->
        [added] Das steht jetzt in deiner Liga.
        [second] { CAPITAL($name) } hat für diesen Tag noch ein Ergebnis. In deiner Liga zählt das schlechtere.
        [ahead] Das steht nicht in deiner Liga, weil der Tag noch nirgends begonnen hat.
        [removed] Du hast { $name } aus deiner Liga entfernt, daher wurde das nicht eingetragen.
       *[no-room] Das wurde nicht eingetragen, weil höchstens { $most } Freunde in eine Liga passen.
    }
own-row = { $name } (du)
hints =
    { $whose ->
        [own] { stats-hints }
       *[told] Laut Link: { stats-hints }
    }
late =
    { $whose ->
        [own] Nachgeholt
       *[told] Laut Link: nachgeholt
    }
not-saved = Nicht gespeichert: Der Speicher ist voll oder gesperrt. Schaff Platz: Entferne Freunde oder gib alte Partien auf.
refused-member = Diese Person ist auf diesem Gerät nicht in der Liga.
call = { $group }: Live-Tisch
call-from = Eröffnet von { FORM($name, case: "dative") }
