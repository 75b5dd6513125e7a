title = Liga
spans = Zeitraum
span =
    { $span ->
        [day] Heute
        [week] Woche
        [month] Monat
       *[all] Gesamt
    }
period =
    { $span ->
        [day] { $day }
        [week] Woche ab { $day }
        [month] { month }
       *[all] Gesamt
    }
month = { DATETIME($day, skeleton: "yMMMM") }
state =
    { $state ->
        [open] Läuft
       *[over] Beendet
    }
earlier = Früher
later = Später
no-result = Kein Ergebnis
only-late = Nachgeholt
unknown = …
points =
    { $n ->
        [one] Punkt
       *[other] Punkte
    }
of-seats = von { $n }
days =
    { $n ->
        [one] { $n } Tag
       *[other] { $n } Tage
    }
titles =
    { $n ->
        [one] Einmal Champion
       *[other] { $n }-mal Champion
    }
illegal =
    { $n ->
        [one] { $n } Ergebnis wurde wieder gestrichen, weil sein Link einen unmöglichen Zug enthält.
       *[other] { $n } Ergebnisse wurden wieder gestrichen, weil ihre Links unmögliche Züge enthalten.
    }
scoring = Platz 1 bis 4 bringt 4, 3, 2 und 1 Punkt, wenn am Tag selbst gespielt. Dein schlechtester von sieben Tagen wird gestrichen. Bei Gleichstand zählt das Können.
champion =
    { $n ->
        [one] Champion,
       *[other] Champions,
    } { $span ->
        [month] { month }
       *[other] Woche ab { $day }
    }
week-key = Jeder Tag zeigt den Platz. Durchgestrichene zählen nicht.
still-open = Läuft, bis der letzte Tag überall vorbei ist
began = Die Liga begann am { $day }, als eine zweite Person dazukam.
head-to-head = Deine direkten Vergleiche
record-leads =
    { PERSON($name) ->
        [you] Du führst { $most }:{ $least }.
       *[other] { $name } führt { $most }:{ $least }.
    }
record-level = Es steht { $n }:{ $n }.
record-draws = { $n }-mal unentschieden.
record-none = Noch kein gemeinsamer Tag.
record-working = Wird berechnet …
namesake = Wer ist { $name }? Benenne die Zeile um oder führe sie mit einer anderen zusammen.
paste = Chat oder Link einfügen
copy = Tabelle kopieren
copy-title = Lügenwürfel · { $group } · { $period }
copy-league = Liga
copy-row = { $rank }. { $name } · { FORM($score, as: "rank") } · Können { $skill }
copy-unscored = { $rank }. { $name } · { FORM($score, as: "rank") }
copy-points = { $n } Pkt.
copy-me = Ich
copy-champion =
    { $n ->
        [one] 👑 Champion: { $names }
       *[other] 👑 Champions: { $names }
    }
copy-unsettled = (Einige Ergebnisse werden noch berechnet.)
empty-title = Wer von euch lügt am besten?
empty-text = Jeden Tag dieselben Würfel für alle.
empty-start = Gründe eine Gruppe und verschick den Link.
empty-friends = Freunde treten bei, ohne Konto.
empty-play = Spielt das Tagesspiel. Die Tabelle füllt sich von selbst.
undos = Zusammengeführt und entfernt
merged = Die Zeile „{ $name }“ wurde mit { FORM($row, case: "dative") } zusammengeführt.
removed = { $name } wurde entfernt.
undo-merged = Trennen
undo-removed = Zurückholen
let-back = Öffne die Links der Person oder füge den Chat erneut ein, dann kommen ihre Ergebnisse dazu.
skill = Können { $skill }
working = Plätze und Können werden berechnet …
refused-result = Keine Gruppe auf diesem Gerät hat dieses Ergebnis.

## Groups

groups = Deine Gruppen
start = Gruppe gründen
invite = Einladen
invitation = Schick diesen Link deinen Freunden
live = Live-Tisch
about = Gruppe verwalten
carriage =
    { $state ->
        [looking] Suche nach Neuem …
        [sending] Wird gesendet …
        [done] Alles aktuell
        [links] Ohne Relays schickst du den anderen dein Ergebnis und fügst ihre hier ein.
        [offline] Offline. Ergebnisse werden übertragen, sobald ein Relay erreichbar ist.
       *[refused] Die Relays lehnen dieses Gerät gerade ab. Kopiere stattdessen die Tabelle.
    }
door-new = Neue Gruppe
door-share = In deine Liga einladen
door-league = Alle, die du einlädst, sehen die Ergebnisse der Liga.
door-invited = Du bist eingeladen
door-pitch = Jeden Tag eine Partie Lügenwürfel, mit denselben Würfeln für alle. Ganz ohne Konto.
door-group = Name der Gruppe
door-name = Dein Name
door-start = Gründen
door-join = Beitreten
door-group-first = Gib der Gruppe einen Namen.
door-name-first = Gib deinen Namen ein.
use-relays = Relays nutzen
about-relays =
    { $state ->
        [on] Ergebnisse gehen verschlüsselt über öffentliche Server.
       *[off] Ergebnisse gehen nur über die Links, die du verschickst.
    }
outsider = Gehört { $name } zu dieser Gruppe?
outsiders = Aus deiner Liga
add = { $name } aufnehmen
add-short = Aufnehmen
leave = Gruppe verlassen
leave-question = „{ $name }“ verlassen?
leave-consequence = Die Gruppe verschwindet von diesem Gerät. Die anderen behalten deine Ergebnisse, und mit dem Link kommst du wieder hinein.
leave-yes = Ja, verlassen
you-were-removed = Die Gruppenleitung hat dich entfernt. Deine Ergebnisse werden nicht mehr gesendet.
refused-group = Auf diesem Gerät bist du nicht in dieser Gruppe. Öffne ihre Einladung.
refused-many = Du kannst in höchstens { $n } Gruppen sein. Verlass erst eine.

## One friend

member-title = { $name }
member-games = Letzte Partien
member-unplayed = –
member-late = { $place } (nachgeholt)
member-lately = Letzte { $n }: du { $won }, { $name } { $lost }
member-against = Direkte Vergleiche von { FORM($name, case: "dative") }
member-name = Name
member-rename = Umbenennen
member-renamed = Heißt jetzt { $name }.
member-same-as = Dieselbe Person wie
member-choose = Auswählen …
member-choose-first = Wähle erst die Zeile, mit der du diese zusammenführen willst.
member-merge = Zusammen­führen
member-remove = Entfernen
member-remove-question = { $name } entfernen?
member-remove-consequence =
    { $where ->
        [group] Die Zeile verschwindet bei allen Mitgliedern, bis du die Person zurückholst.
       *[league] Die Ergebnisse werden von diesem Gerät gelöscht. Neue kommen erst dazu, wenn du die Person zurückholst.
    }
member-remove-yes = Ja, entfernen

## Reading a chat

chat-files = { FORM($files, case: "dative") }
chat-refused =
    { $why ->
        [empty] In { chat-files } steht nichts.
        [no-text] In { chat-files } ist kein Chat. Wähle den Export aus deiner Chat-App.
        [damaged] Das Lesen von { chat-files } brach vor dem Ende ab. Exportiere den Chat noch einmal.
        [locked] Das Entpacken von { chat-files } geht hier nicht, etwa wegen eines Passworts. Entpacke es selbst und wähle den Chat darin.
        [too-many] In { chat-files } sind zu viele Dateien. Entpacke es selbst und wähle den Chat darin.
       *[too-large] Das ist zu viel Text: Höchstens { $megabytes } MB gehen auf einmal. Wähle weniger Dateien oder einen kürzeren Zeitraum.
    }
# These two, and `chat-people`, stand only in the dative.
chat-unnamed = dem Eingefügten
chat-more-files =
    { $n ->
        [one] einer weiteren
       *[other] { $n } weiteren
    }
chat-backup = Das ist ein Backup, kein Chat.
chat-backup-too = Darin steckt auch ein Backup. Du kannst es unter „Backup“ laden.
chat-to-backup = Unter „Backup“ laden
chat-unsaved =
    { $n ->
        [one] { $n } neues Ergebnis von { FORM($people, case: "dative") } gefunden.
       *[other] { $n } neue Ergebnisse von { FORM($people, case: "dative") } gefunden.
    }
chat-nothing = Darin steht kein Lügenwürfel-Ergebnis.
chat-nothing-new = Es kam nichts Neues dazu.
chat-people = { $n } Personen
chat-filed =
    { $why ->
        [added]
            { $n ->
                [one] { $n } Ergebnis von { FORM($people, case: "dative") } eingetragen.
               *[other] { $n } Ergebnisse von { FORM($people, case: "dative") } eingetragen.
            }
        [known]
            { $n ->
                [one] { $n } Ergebnis war schon da.
               *[other] { $n } Ergebnisse waren schon da.
            }
        [own]
            { $n ->
                [one] { $n } Ergebnis ist von dir.
               *[other] { $n } Ergebnisse sind von dir.
            }
        [second]
            { $n ->
                [one] { $n } Ergebnis ist das zweite derselben Person für einen Tag. Das schlechtere zählt.
               *[other] { $n } Ergebnisse sind jeweils das zweite derselben Person für einen Tag. Die schlechteren zählen.
            }
        [removed]
            { $n ->
                [one] { $n } Ergebnis wurde ausgelassen, weil du die Person entfernt hast.
               *[other] { $n } Ergebnisse wurden ausgelassen, weil du die Personen entfernt hast.
            }
        [no-room]
            { $n ->
                [one] { $n } Ergebnis wurde ausgelassen, weil höchstens { $most } Freunde in eine Liga passen.
               *[other] { $n } Ergebnisse wurden ausgelassen, weil höchstens { $most } Freunde in eine Liga passen.
            }
       *[ahead]
            { $n ->
                [one] { $n } Ergebnis wurde ausgelassen, weil sein Tag noch nirgends begonnen hat. Prüft das Datum auf beiden Geräten.
               *[other] { $n } Ergebnisse wurden ausgelassen, weil ihre Tage noch nirgends begonnen haben. Prüft das Datum auf beiden Geräten.
            }
    }
chat-early =
    { $n ->
        [one] { $n } Ergebnis erscheint, sobald sein Tag hier begonnen hat.
       *[other] { $n } Ergebnisse erscheinen, sobald ihre Tage hier begonnen haben.
    }
chat-line = Zeile { $line }
chat-line-in = Zeile { $line } in { $file }
chat-among-others = unter anderem { $places }
chat-unread =
    { $why ->
        [cut-short]
            { $n ->
                [one] { $n } Link ist abgeschnitten ({ $where }). Lass ihn dir neu schicken.
               *[other] { $n } Links sind abgeschnitten ({ $where }). Lass sie dir neu schicken.
            }
        [damaged]
            { $n ->
                [one] { $n } Link wurde unterwegs verändert ({ $where }). Lass ihn dir neu schicken.
               *[other] { $n } Links wurden unterwegs verändert ({ $where }). Lass sie dir neu schicken.
            }
        [illegal]
            { $n ->
                [one] { $n } Link enthält einen unmöglichen Zug ({ $where }).
               *[other] { $n } Links enthalten unmögliche Züge ({ $where }).
            }
        [newer]
            { $n ->
                [one] { $n } Link stammt aus einer neueren Version ({ $where }). Aktualisiere das Spiel und versuch es noch mal.
               *[other] { $n } Links stammen aus einer neueren Version ({ $where }). Aktualisiere das Spiel und versuch es noch mal.
            }
        [no-link]
            { $n ->
                [one] Bei { $n } Ergebnis fehlt der Link mit den Zügen ({ $where }), daher zählt es nicht.
               *[other] Bei { $n } Ergebnissen fehlt der Link mit den Zügen ({ $where }), daher zählen sie nicht.
            }
        [other-group] Diese Tabelle gehört zu einer Gruppe, in der du nicht bist. Lass dich einladen.
       *[not-a-daily]
            { $n ->
                [one] { $n } Link ist eine Herausforderung oder ein Replay und zählt für keine Liga ({ $where }). Öffne ihn einzeln.
               *[other] { $n } Links sind Herausforderungen oder Replays und zählen für keine Liga ({ $where }). Öffne sie einzeln.
            }
    }
