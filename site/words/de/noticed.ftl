counting = Sie stecken die Köpfe zusammen …
games =
    { $n ->
        [one] Aus einer Partie mit Ines, Bram oder Zora.
       *[other] Aus deinen letzten { $n } Partien mit Ines, Bram oder Zora.
    }
empty = Ines, Bram und Zora wissen noch nichts über dich.
erased = Gelöscht. Sie kennen dich nicht mehr.
how = Spiel gegen sie, dann siehst du deine Gewohnheiten.
to-ladder = Zu den Stammgästen
topic =
    { $topic ->
        [openings] Wie du eröffnest
        [raises] Wie du erhöhst
        [calls] Wie du anzweifelst
       *[faces] Welche Zahlen du bietest
    }
count =
    { $habit ->
        [honest-opening] Mit deiner besten Zahl
        [bluffed-opening] Mit einer Zahl, die dir fehlte
        [bluffed-raise] Mit einer Zahl, die dir fehlte
        [jump] Um mehr als nötig
        [called-true] Wahre Gebote ange­zweifelt
       *[let-by] Falsche Gebote durch­gelassen
    }
of = { $times } von { $chances }
none = Noch nichts
too-few = Noch zu wenig für ein Urteil.
no-habit = Bisher kein klares Muster.
finding =
    { $habit ->
        [honest-opening] Du eröffnest meist mit deiner besten Zahl.
        [weak-opening] Du eröffnest selten mit deiner besten Zahl.
        [bluffed-opening] Du eröffnest meist mit einer Zahl, die dir fehlt.
        [bluffed-raise] Du erhöhst oft mit einer Zahl, die dir fehlt.
        [honest-raise] Du erhöhst selten mit einer Zahl, die dir fehlt.
        [jump] Du erhöhst oft um mehr als nötig.
        [called-true] Du zweifelst schnell an.
        [let-by] Du lässt die meisten falschen Gebote durch.
       *[favourite] Du bevorzugst { face-plural }.
    }
danger =
    { $habit ->
        [honest-opening] Das verrät, was du hast. Wechsle ab.
        [weak-opening] Sie wissen, dass du wenige davon hast. Wechsle ab.
        [bluffed-opening] Sie wissen, dass du keine hast. Eröffne auch mal ehrlich.
        [bluffed-raise] So können sie früher anzweifeln. Bluffe weniger.
        [honest-raise] Jede Erhöhung verrät deinen Becher. Bluffe früh.
        [jump] Sie können abwarten und anzweifeln. Erhöhe knapper.
        [called-true] Sie können ehrlich bieten und warten. Im Zweifel erhöhe.
        [let-by] So bluffen sie fast gratis. Zweifle früher an.
       *[favourite] Deine Würfel tun das nicht, also können sie deine { face-plural } anzweifeln.
    }
terms = Eine Zahl fehlt dir, wenn kein Würfel dafür zählt, auch kein Joker. Deine beste Zahl ist deine häufigste, ohne Joker.
source = Sie teilen, was aufgedeckte Becher gezeigt haben, und alte Partien verblassen. Aus dem Tagesspiel und den Stufen erfahren sie nichts.
erase = Alles vergessen lassen
erase-question = Sollen sie alles vergessen?
erase-consequence = In deiner nächsten Partie wissen sie nichts mehr. Das lässt sich nicht rückgängig machen. Ergebnisse, Wertung, Links und laufende Partien bleiben.
erase-yes = Jetzt löschen

## What a learner has noticed

noted-no-wild =
    { FACE(1) ->
        [star] Nicht mal ein Stern.
       *[other] Nicht mal ein Joker.
    }
noted-habit =
    { $habit ->
        [bluffed-opening] Mit einer Zahl eröffnet, die dir fehlt: dein { nth } Mal in dieser Partie.
        [honest-opening] Mit deiner besten Zahl eröffnet: dein { nth } Mal in dieser Partie.
        [bluffed-raise] Mit einer Zahl erhöht, die dir fehlt: dein { nth } Mal in dieser Partie.
        [jump] Um mehr als nötig erhöht: dein { nth } Mal in dieser Partie.
        [called-true] Ein wahres Gebot angezweifelt: dein { nth } Mal in dieser Partie.
       *[let-by] Ein falsches Gebot überboten: dein { nth } Mal in dieser Partie.
    }
noted-favourite = Du magst { face-plural }: { $times } deiner { $bids } Gebote in dieser Partie.
nth =
    { $times ->
        [2] zweites
        [3] drittes
        [4] viertes
        [5] fünftes
        [6] sechstes
        [7] siebtes
        [8] achtes
        [9] neuntes
        [10] zehntes
        [11] elftes
       *[12] zwölftes
    }
