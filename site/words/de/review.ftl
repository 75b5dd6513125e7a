title = Rückblick
luck = Glück
band =
    { $band ->
        [0] Da geht noch was.
        [1] Ordentlich.
        [2] Gut gespielt.
       *[3] Großartig.
    }
no-choice = Du hattest nie eine Wahl.
out-of = Können, von 100
meaning = Was die Werte bedeuten
about-skill = Das Können sinkt von 100 um das, was deine Züge verschenkt haben: Ein Fehler kann mehr wiegen als mehrere Ungenauigkeiten.
about-luck =
    { $luck ->
        [good] Glück hat dir etwa { luck-worth } gerettet.
        [bad] Pech hat dich etwa { luck-worth } gekostet.
       *[even] Glück und Pech hielten sich die Waage.
    }
luck-worth =
    { $stake ->
        [lives] { lives }
       *[dice] { $n } Würfel
    }
unchecked = Bei diesen Regeln nur grob geschätzt.
chances = Deine Siegchance
graph = Deine Chance lag anfangs bei { $start } und in der Spitze bei { $peak }.
axis = Runde
key =
    { $kind ->
        [mistake] { $n } Fehler
        [luck-good]
            { $n ->
                [one] { $n } Glücksrunde
               *[other] { $n } Glücksrunden
            }
       *[luck-bad]
            { $n ->
                [one] { $n } Pechrunde
               *[other] { $n } Pechrunden
            }
    }
moves = Deine Züge
swing =
    { $luck ->
        [good] Glücksrunde.
       *[bad] Pechrunde.
    }
round-end = Ende von Runde { $number }
grade =
    { $grade ->
        [mistake] Fehler
        [slip] Ungenau
        [good] Gut
        [bluff] Guter Bluff
        [unlucky] Pech
        [cornered] Zwickmühle
       *[forced] Erzwungen
    }
kind-costliest = Dein teuerster Fehler
kind =
    { $grade ->
        [mistake] Ein Fehler
        [slip] Etwas ungenau
        [good] Ein guter Zug
        [bluff] Ein guter Bluff
        [unlucky] Richtig, aber Pech
        [cornered] Kein guter Zug möglich
       *[forced] Der einzige Zug
    }
why = Warum?
where = Runde { $round } · Zug { $number } von { $moves }
previous = Dein voriger Zug
next = Dein nächster Zug
played =
    { $kind ->
        [bid]
            { PERSON($name) ->
                [you] Du bietest { FORM($move, case: "accusative") }.
               *[other] { $name } bietet { FORM($move, case: "accusative") }.
            }
        [call]
            { PERSON($name) ->
                [you] Du { FORM($move, verb: "you") }
               *[other] { $name } { FORM($move, verb: "other") }
            }
       *[pass] { $name } passt.
    }
find = Findest du einen besseren Zug?
answer = Lösung
next-mistake = Nächster Fehler
to-mistakes =
    { $n ->
        [one] Dein Fehler
       *[other] Deine Fehler
    }
under = So ging es aus
truth = Es gab { FORM($found, case: "accusative") }.
truth-zhai = Ohne Joker gab es { FORM($found, case: "accusative") }.
none = keine { face-plural }
ended = Die Runde endete bei { FORM($bid, case: "dative") }.
assumes = Die Chancen sind Schätzungen gegen diese Gegner, nur aus dem, was du sehen konntest. Bei Menschen wird gutes Spiel angenommen.
menu-daily-result = Ergebnis
