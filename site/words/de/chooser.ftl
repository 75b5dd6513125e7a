question = Woher kennst du das Spiel?
chosen = Regeln: { $rules }
known-as =
    { $preset ->
        [wild-ones] Von hier oder gar nicht
        [dudo] Perudo, Cacho
        [perudo] Aus der Schachtel
        [spot-on] Red Dead Redemption
        [pub] Fluch der Karibik
        [bluff] Das Spiel des Jahres 1993
        [dahua] 大话骰, 吹牛
       *[liars-bar] Das Videospiel
    }
blurb =
    { $preset ->
        [wild-ones] Einsen sind Joker, wie im Tagesspiel.
        [dudo] Joker-Einsen. Triffst du genau, gibt’s einen Würfel zurück.
        [perudo] Dudo, aber alle dürfen „Calza!“ rufen.
        [spot-on] Keine Joker. Triffst du genau, zahlen alle anderen.
        [pub] Einsen sind Joker und werden normal geboten.
        [bluff] Sterne sind Joker. Man verliert die Differenz.
        [dahua] Drei Leben. Bei Zhai gibt es keine Joker.
        [liars-bar] Keine Joker und nur zwei Leben.
       *[house] Deine eigene Mischung.
    }

## House rules

wild = Einsen sind Joker: Sie zählen als jede Zahl. Bei einem Einser-Gebot zählen nur Einsen.
raising = Erhöhen heißt: mehr Würfel mit beliebiger Augenzahl oder gleich viele mit höherer.
palifico-round = Sind noch mindestens drei dabei und jemand hat erstmals nur noch einen Würfel, eröffnet diese Person eine Sonderrunde, mit beliebiger Zahl.
about-option =
    { $option ->
        [ones]
            { $value ->
                [plain] Es gibt keine Joker. { raising } Die Eins ist am niedrigsten.
                [wild] { wild } { raising } Die Eins ist am niedrigsten.
                [wild-high] { wild } { raising } Die Eins ist am höchsten.
                [stars] Sterne sind Joker: Sie zählen als jede Zahl. Bei einem Stern-Gebot zählen nur Sterne. { raising } Für den Wechsel zu Sternen bietest du mehr als halb so viele, für den Wechsel zurück mindestens doppelt so viele.
                [zhai] Einsen zählen als jede Zahl, außer das Gebot ist zhai (斋). Ein Einser-Gebot ist immer zhai. { raising } Die Eins ist am höchsten. Für den Wechsel zu Zhai bietest du mindestens gleich viele, mit beliebiger Zahl, für den Wechsel zurück (Fei, 飞) mindestens doppelt so viele.
               *[wild-double] { wild } { raising } Für den Wechsel zu Einsen bietest du mindestens halb so viele, für den Wechsel zurück das Doppelte plus eins.
            }
        [exact]
            { $value ->
                [none] Niemand darf ansagen, dass ein Gebot genau stimmt.
                [spot-on] „Genau!“ heißt: Das Gebot stimmt exakt. Wenn ja, zahlen alle anderen, und wer geboten hat, eröffnet. Wenn nicht, zahlst du.
               *[calza] „Calza!“ heißt: Das Gebot stimmt exakt. Wenn ja, bekommst du einen Würfel zurück, sonst verlierst du einen. Danach eröffnest du. Geht nicht zu zweit und nicht bei Palifico.
            }
        [open-ones]
            { $value ->
                [yes] Eröffnet werden darf mit jeder Zahl.
               *[no] Mit Einsen darf nicht eröffnet werden.
            }
        [palifico]
            { $value ->
                [yes] { palifico-round } Einsen sind dann keine Joker, und die Augenzahl bleibt.
                [open] { palifico-round } Einsen sind dann keine Joker. Die Augenzahl darf nur wechseln, wer genau einen Würfel hat und nicht eröffnet hat.
               *[no] Beim letzten Würfel ändert sich nichts.
            }
        [lives]
            { $value ->
                [none] Eine verlorene Runde kostet Würfel.
               *[other] Alle behalten ihre Würfel, und eine verlorene Runde kostet ein Leben. Wer keins mehr hat, ist raus.
            }
        [loss]
            { $value ->
                [one] Ein Irrtum kostet immer gleich viel, egal wie groß er ist.
               *[difference] Wer falschlag, verliert die Differenz zwischen Gebot und tatsächlicher Anzahl.
            }
        [double]
            { $value ->
                [yes] „Doppelt!“ (劈) ist Anzweifeln mit doppeltem Einsatz: Wer falschliegt, verliert zwei.
               *[no] Niemand darf den Einsatz verdoppeln.
            }
       *[anyone-calls]
            { $value ->
                [yes] Nach jedem Gebot dürfen alle anzweifeln oder ansagen, bevor es weitergeht.
                [exact] Erlaubt die Runde eine genaue Ansage, dürfen alle sie außer der Reihe machen. Anzweifeln darf nur, wer dran ist.
               *[no] Anzweifeln oder ansagen darf nur, wer dran ist.
            }
    }
clash-seats =
    { $option ->
        [exact] Calza geht erst zu dritt.
        [palifico] Palifico geht erst zu dritt.
       *[anyone-calls] Ansagen außer der Reihe gehen erst zu dritt.
    }
clash-dice =
    { $option ->
        [exact] Calza braucht je zwei Würfel.
        [palifico] Palifico braucht je zwei Würfel.
       *[dice] Calza und Palifico brauchen je zwei Würfel.
    }
clash-lives =
    { $option ->
        [exact] Calza geht nicht mit Leben.
        [palifico] Palifico geht nicht mit Leben.
        [anyone-calls] Ansagen außer der Reihe gehen nicht mit Leben.
       *[lives] Leben gehen nicht mit Calza, Palifico oder Ansagen außer der Reihe.
    }
