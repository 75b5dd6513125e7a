-language = Deutsch
-first-rules = bluff

## Numbers, dates and lists

bid =
    { $n ->
        [one] { face-article } { face-name }
       *[other]
            { $case ->
                [dative] { SPELL($n) } { face-plural-dative }
               *[other] { SPELL($n) } { face-plural }
            }
    }
bid-zhai = { bid } zhai
zhai-mark = Z
# „Stern“ is masculine, and every number is feminine.
face-article =
    { FACE($face) ->
        [star]
            { $case ->
                [accusative] einen
                [dative] einem
               *[nominative] ein
            }
       *[other]
            { $case ->
                [dative] einer
               *[other] eine
            }
    }
face-name =
    { FACE($face) ->
        [star] Stern
        [1] Eins
        [2] Zwei
        [3] Drei
        [4] Vier
        [5] Fünf
        [6] Sechs
       *[other] { $face }
    }
# The dice of a hand stay in figures.
face-single =
    { FACE($face) ->
        [star] Stern
       *[other] { $face }
    }
face-plural =
    { FACE($face) ->
        [star] Sterne
        [1] Einsen
        [2] Zweien
        [3] Dreien
        [4] Vieren
        [5] Fünfen
        [6] Sechsen
       *[other] { $face }er
    }
face-plural-dative =
    { FACE($face) ->
        [star] Sternen
       *[other] { face-plural }
    }
one-single =
    { FACE(1) ->
        [star] Stern
       *[other] Eins
    }
one-plural =
    { FACE(1) ->
        [star] Sterne
       *[other] Einsen
    }
lives = { $n } Leben
between-sentences = { " " }
between-dice = { " " }
weekday-letter = { DATETIME($day, pattern: "ccccc") }
date = { DATETIME($day, skeleton: "yMMMd") }
percent = { PERCENT($number) }
percent-tiny = unter { PERCENT(1) }
percent-huge = über { PERCENT(99) }
spelt =
    { $n ->
        [0] null
        [1] eins
        [2] zwei
        [3] drei
        [4] vier
        [5] fünf
        [6] sechs
        [7] sieben
        [8] acht
        [9] neun
        [10] zehn
        [11] elf
        [12] zwölf
       *[other] { $n }
    }
place =
    { $place ->
        [0] Raus
       *[other]
            { $as ->
                [rank] Platz { $place }
               *[other] { $place }.
            }
    }
place-rank = { FORM($place, as: "rank") }

## Names

tab = { $screen } · Lügenwürfel
rules =
    { $preset ->
        [wild-ones] Joker-Einsen
        [spot-on] Ganz genau
        [dudo] Dudo
        [pub] Kneipe
        [bluff] Bluff
        [dahua] China-Würfel
        [perudo] Original-Perudo
        [liars-bar] Liar’s Bar
       *[house] { rules-house }
    }
rules-house = Hausregeln
level =
    { $level ->
        [easy] Leicht
        [medium] Mittel
        [hard] Schwer
        [master] Meister
       *[mixed] Gemischt
    }
level-regulars = Stammgäste
level-unknown = Computer
level-friends = Freunde
# With $verb, it is all of a sentence but its subject.
call =
    { $verb ->
        [you]
            { $call ->
                [liar] zweifelst an.
                [pass] passt.
               *[other] rufst „{ call-name }“
            }
        [other]
            { $call ->
                [liar] zweifelt an.
                [pass] passt.
               *[other] ruft „{ call-name }“
            }
       *[none] { call-name }
    }
call-name =
    { $call ->
        [liar] { call-liar }
        [spot-on] Genau!
        [calza] Calza!
        [double] Doppelt!
       *[pass] { call-pass }
    }
call-liar = Anzweifeln
call-pass = Passen
table-name = { $rules } · { $level }
game-kind =
    { $kind ->
        [daily] Tagesspiel · { $day }
        [late] Tagesspiel · { $day }
        [practice] Training · { $day }
        [live] Live-Tisch · { $day }
       *[challenge] Herausforderung
    }
ladder-game = Aufstieg · { $step }
ladder-final = Stammtisch
you =
    { $case ->
        [nominative] du
        [accusative] dich
        [dative] dir
       *[other] Du
    }
    .person = you
friend = Gast
player = Spieler { $number }
namesake = { $name } ({ $number })
with-level =
    { $n ->
        [one] { $names } ({ $level })
       *[other] { $names } (jeweils { $level })
    }
character =
    { $character ->
        [tick] Tick
        [spool] Spule
        [button] Knopf
        [thimble] Hütchen
        [tack] Pinne
        [cog] Ritzel
        [rivet] Niet
        [piston] Kolben
        [dial] Zeiger
        [ratchet] Ratsche
        [flint] Flint
        [anvil] Amboss
        [spike] Dorn
        [vice] Zwinge
        [tongs] Zange
        [abacus] Abakus
        [zenith] Zenit
        [prism] Prisma
        [axiom] Axiom
        [orrery] Orbit
        [finch] Finch
        [mabel] Mabel
        [otto] Otto
        [ines] Ines
        [bram] Bram
       *[zora] Zora
    }
regular-style =
    { $regular ->
        [finch] Lügt nie: Er bietet nur Zahlen, die er hat.
        [mabel] Traut keinem: Sie zweifelt früh an.
        [otto] Prescht vor: Er erhöht mehr als nötig.
        [ines] Folgt dir: Oft erhöht sie dein Gebot nur um eins. Sie lernt dazu.
        [bram] Stellt Fallen: Er beginnt mit einer Zahl, die er nicht hat. Er lernt dazu.
       *[zora] Hat keine Masche und lernt deine am schnellsten.
    }

## Getting about

back = Zurück
close = Schließen
dismiss = Ausblenden
way-menu = Menü
way-daily = Zum Tagesspiel
way-retry = Erneut versuchen
notice =
    { $notice ->
        [your-turn] Du bist am Live-Tisch dran. Geh zurück, um zu spielen.
        [result-changed] Das Ergebnis einer Live-Partie wurde korrigiert.
        [not-saving] Der Speicher ist gesperrt oder voll. Schließt du die Seite, geht Neues verloren. Schaff Platz: Gib alte Partien auf oder entferne Freunde.
        [damaged] Ein gespeicherter Eintrag war beschädigt und wurde aussortiert. Der Rest ist sicher.
       *[newer] Ein gespeicherter Eintrag braucht eine neuere Version. Aktualisiere das Spiel.
    }
refused-title = Öffnen ging nicht
refused-address = Diese Seite gibt es nicht.
refused-rules =
    { $fault ->
        [unknown-preset] Regeln namens „{ $word }“ gibt es nicht. Vielleicht hilft ein Update.
        [unknown-option] Die Hausregel „{ $word }“ gibt es nicht. Vielleicht hilft ein Update.
        [unknown-value] „{ $word }“ ist nicht spielbar. Vielleicht hilft ein Update.
        [repeated-option] „{ $word }“ kommt doppelt vor.
        [clash] „{ $word }“ passt nicht zu den übrigen Regeln.
       *[needs-more-dice] „{ $word }“ braucht mindestens zwei Würfel pro Person.
    }
refused-clock = Laut diesem Gerät ist heute der { $day }. Stell das Datum ein.
refused-game = Diese Partie ist nicht in diesem Browser. Verschicken kannst du eine mit „Herausfordern“.
refused-gave-up = Zu aufgegebenen Partien gibt es keinen Rückblick.
refused-unreviewed = Bei diesen Regeln lassen sich Züge nicht bewerten.
refused-bot = { $name } braucht eine neuere Version. Aktualisiere das Spiel.
refused-bot-rules = Der Computer kennt diese Regeln nicht. Vielleicht hilft ein Update.
fetching-title = Einen Moment
fetching-text = Lädt …
fetching-failed = Laden fehlgeschlagen. Prüfe deine Verbindung.

## Games that wait, and the ways to other screens

menu-past = Frühere Tagesspiele
five-title = Fünf am Tag
menu-round-with = Runde { $number } mit { $names }
menu-live-with = Live mit { $names }
menu-round-awaiting = Runde { $number } · zuletzt war { $name } dran
menu-rematch = Offen für eine Revanche
menu-not-started = Nicht begonnen
menu-discard = { $game } aufgeben
menu-computer = Gegen den Computer
menu-ladder = Aufstieg
opponents-title = Gegner wählen
menu-resume = Weiter
board-title = Analyse­brett
discard-title = Partie aufgeben?
discard-live = Du verlierst deinen Platz. Sollen die anderen es erfahren, verlass die Partie direkt am Tisch.
discard-duel = Das wird als Niederlage gewertet.
discard-final = Das zählt als Niederlage: letzter Platz.
discard-keep = Behalten
discard-yes = Aufgeben

## Sharing

send-name = Dein Name
send-name-why = Dein Name, für Freunde
send-name-keep = Speichern
portrait = Dein Bild
portrait-name =
    { $portrait ->
        [initial] Dein Anfangsbuchstabe
        [fox] Fuchs
        [owl] Eule
        [bear] Bär
        [frog] Frosch
        [cat] Katze
        [pig] Schwein
       *[rabbit] Hase
    }
portrait-any-letter = Aa
send-named = Freunde sehen dich als { $name }. Das änderst du in den Einstellungen.
send-name-first = Gib erst deinen Namen ein.
spoken-scores = Können { $skill }. Glück { $luck }.
sharing-share = Teilen
sharing-copy =
    { $what ->
        [result] Ergebnis kopieren
       *[link] Link kopieren
    }
sharing-copying = Wird kopiert …
sharing-copied = Kopiert.
sharing-copy-failed = Kopieren ging nicht. Der Text ist markiert.
sharing-share-failed = Teilen ging nicht. Nimm „Kopieren“.
invite-title =
    { $purpose ->
        [challenge] { invite-challenge-title }
       *[replay] { invite-replay-title }
    }
invite-challenge-title = Herausfordern
invite-replay-title = Replay teilen
invite-local = Diese Kopie ist nicht im Web: Dein Gegenüber fügt den Link unter „Liga“ ein.
invite-honour = Die Züge werden geprüft, aber man könnte sich die Würfel vorher ansehen.
paste-title = Link öffnen
link-refused =
    { $cause ->
        [empty] Füge erst einen Link ein.
        [not-ours] Das ist kein Lügenwürfel-Link.
        [cut-short] Der Link ist abgeschnitten. Lass ihn dir neu schicken.
        [damaged] Der Link wurde unterwegs verändert. Lass ihn dir neu schicken.
        [illegal] { link-refused-illegal }
        [newer] Der Link braucht eine neuere Version. Aktualisiere das Spiel.
        [too-large] Das ist zu lang: Ein Link hat höchstens 4000 Zeichen.
       *[no-moves] { link-refused-no-moves }
    }
link-refused-illegal = Der Link enthält einen unmöglichen Zug.
link-refused-no-moves = Ohne den Link zählt das Ergebnis nicht.
link-to-league = Zur Liga
compare-your-friend =
    { $case ->
        [dative] deinem Gegenüber
       *[other] dein Gegenüber
    }
compare-play = Zum Tagesspiel vom { $day }

## Rules and settings

setup-title = Reihum spielen
option =
    { $option ->
        [ones] Die Einsen
        [exact] Genaue Ansage
        [open-ones] Mit Einsen eröffnen
        [palifico] Palifico
        [anyone-calls] Alle dürfen ansagen
        [dice] Würfel pro Person
        [lives] Leben
        [loss] Würfelverlust
        [double] Verdoppeln
        [players] Spieler
        [palifico-round] Palifico-Runde
        [bidder] Das letzte Gebot kam von Spieler
        [hints] Tipps
        [pace] Tempo
        [sound] Ton und Vibration
        [chatter] Sprüche
        [tips] Regelhilfen
        [coach] Coach
       *[shortcuts] Tastenkürzel
    }
value =
    { $value ->
        [plain] Normal
        [wild] Joker
        [wild-high] Joker hoch
        [wild-double] Joker doppelt
        [stars] Sterne
        [zhai] Zhai
        [open] Offen
        [exact] Nur genaue
        [one] Einer
        [difference] Die Differenz
        [none] Keine
        [spot-on] Genau
        [calza] Calza
        [yes] Ja
        [no] Nein
        [relaxed] Ruhig
        [brisk] Flott
        [instant] Sofort
        [on] An
       *[off] Aus
    }

## The card that sets two moves side by side

reasons-earlier = Bisherige Gebote
reasons-opening = Noch kein Gebot
reasons-chance = Chance
reasons-holds = Gebot stimmt
reasons-called = Du wirst angezweifelt
reasons-wins = Du gewinnst
reasons-no-figure = –
reasons-role =
    { $role ->
        [better] Besser
        [worse] { reasons-role-worse }
       *[close] Fast gleich
    }
reasons-role-worse = Schwächer

## Titles and words that several features share

log-round = Runde { $number }
result-wins =
    { PERSON($name) ->
        [you] Du gewinnst!
       *[other] { $name } gewinnt!
    }
result-still-in = Noch dabei
result-no-finish = Nicht beendet
result-review = Rückblick
result-replay = Replay
help-title = Anleitung
cup-title = Nur ein Becher
live-title = Live-Tisch
live-remains = Aber: Die Würfel der Computerspieler liegen auf dem Gerät des Hosts, wer verliert, kann einfach gehen, und wer den Link hat, kann zuschauen.
live-your-turn = Du bist dran
live-cancel = Jetzt nicht
drill-title = Training
drill-retry = Noch mal
drill-board = Analyse
replay-title = Replay
review-working = Deine Partie wird ausgewertet …
stats-title = Statistik
stats-hints =
    { $n ->
        [one] { $n } Tipp
       *[other] { $n } Tipps
    }
stats-coached = Mit Coach
calendar-title = Kalender
settings-title = Einstellungen
noticed-title = Was ihnen auffällt
