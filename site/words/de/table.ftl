round-against = { $round } · { $level }
felt-seats = Die anderen
felt-bids = Gebote dieser Runde
felt-total = { $total } Würfel im Spiel
felt-wild = { one-plural } sind Joker
felt-zhai = Zhai: keine Joker
felt-fei = Fei: Einsen wieder Joker
felt-double = Einser-Gebote zählen doppelt
felt-plain = Keine Joker
felt-palifico = Palifico: Die Zahl bleibt
felt-palifico-open = Palifico: Andere mit 1 Würfel dürfen wechseln
felt-opens =
    { PERSON($name) ->
        [you] Du eröffnest
       *[other] { $name } eröffnet
    }
felt-by =
    { PERSON($name) ->
        [you] Du bietest
       *[other] { $name } bietet
    }
felt-bid-was =
    { PERSON($name) ->
        [you] Dein Gebot
       *[other] { $name } bot
    }
felt-dice = { $n } Würfel
felt-hand =
    { PERSON($name) ->
        [you] Deine Würfel: { DICE($dice) }
       *[other] Würfel von { $name }: { DICE($dice) }
    }
felt-change =
    { $change ->
        [-5] −5
        [-4] −4
        [-3] −3
        [-2] −2
        [-1] −1
       *[1] +1
    }
controls-faces = Augenzahl fürs Gebot
controls-face = { face-plural }
controls-zhai = Zhai
controls-zhai-about = Zhai: Einsen sind keine Joker
controls-quantity = Anzahl
controls-fewer = Einer weniger
controls-more = Einer mehr
controls-bid = Biete { FORM($bid, case: "accusative") }
controls-wait = Bieten
controls-no-bid = Höher geht’s nicht
controls-asked = Außer der Reihe: ansagen oder passen?
exact-call =
    { $call ->
        [spot-on] „Genau!“
       *[other] „Calza!“
    }
controls-asked-exact = Außer der Reihe: { exact-call } oder passen?
controls-hint = Tipp
controls-next = Nächste Runde
controls-result = Zum Ergebnis
controls-mute = Ton aus
controls-read = Tisch vorlesen
letters =
    { $control ->
        [liar] A
        [zhai] Z
        [exact] G oder C
        [double] D
        [pass] P
        [hint] H
        [next] N
        [read] V
       *[mute] M
    }
handover-give = Gib das Gerät an { FORM($name, case: "accusative") }
handover-give-note = Alle anderen: wegschauen!
handover-ask = { $name }, { FORM($bid, case: "accusative") } anzweifeln?
handover-ask-exact = { $name }, { exact-call } bei { FORM($bid, case: "dative") }?
handover-ask-note = Vor einer Ansage: erst Würfel ansehen.
handover-pass = Ich passe
handover-show = Meine Würfel zeigen
handover-hide = Becher zu
handover-hide-short = Zu
log-title = Spielverlauf
log-void = Ohne { FORM($names, case: "accusative") } neu gewürfelt.
turn-yours = Du bist dran.
turn-call = Ansagen oder passen?
turn-exact = { exact-call } oder passen?
move-bid =
    { PERSON($name) ->
        [you] Du bietest { FORM($action, case: "accusative") }.
       *[other] { $name } bietet { FORM($action, case: "accusative") }.
    }
move-call =
    { PERSON($name) ->
        [you] Du { FORM($action, verb: "you") }
       *[other] { $name } { FORM($action, verb: "other") }
    }
move-pass = { $name } passt.
round-begins = Runde { $number }, { $total } Würfel.
round-palifico = Palifico: Einsen sind keine Joker, und die Augenzahl bleibt.
round-palifico-open = Palifico: Einsen sind keine Joker. Die Augenzahl darf nur wechseln, wer genau einen Würfel hat und nicht eröffnet hat.
round-opens = { felt-opens }.
read-company = Am Tisch: { $company }.
read-hand = Du hast { DICE($dice) }.
read-turn =
    { PERSON($name) ->
        [you] Du bist dran.
       *[other] { $name } ist dran.
    }
read-standing = Aktuelles Gebot: { $bid }, von { FORM($name, case: "dative") }.
read-total = { $total } Würfel sind im Spiel.
read-count =
    { PERSON($name) ->
        [you] Du hast { dice-held }.
       *[other] { $name } hat { dice-held }.
    }
dice-held =
    { $n ->
        [one] einen
       *[other] { $n }
    }
read-lives =
    { PERSON($name) ->
        [you] Du hast { lives }.
       *[other] { $name } hat { lives }.
    }
count-none = Es gibt keine { face-plural }.
count-plain = Es gibt { FORM($found, case: "accusative") }.
count-one-wild =
    { $n ->
        [one] Es gibt { FORM($found, case: "accusative") }: { one-single } als Joker.
       *[other] Es gibt { $found }, darunter einen Joker.
    }
count-wild = Es gibt { $found }, darunter { SPELL($wilds) } Joker.
count-wilds =
    { $n ->
        [one]
            { FACE(1) ->
                [star] Ein Stern zählt als { face-name }.
               *[other] Eine Joker-Eins zählt als { face-name }.
            }
       *[other]
            { FACE(1) ->
                [star] { CAPITAL(SPELL($n)) } Sterne zählen als { face-plural }.
               *[other] { CAPITAL(SPELL($n)) } Joker-Einsen zählen als { face-plural }.
            }
    }
count-palifico = Palifico: Einsen sind keine Joker.
count-zhai = Zhai: Einsen sind keine Joker.
ruling-short = { $count } gezählt: { $n } zu wenig
ruling-over = { $count } gezählt: { $n } mehr
ruling =
    { $kind ->
        [liar]
            { $outcome ->
                [right] { $count } gezählt: Gebot falsch
               *[wrong] { $count } gezählt: Gebot stimmt
            }
       *[exact]
            { $outcome ->
                [right] { $count } gezählt: genau
               *[wrong] { $count } gezählt: nicht genau
            }
    }
verdict-right =
    { PERSON($name) ->
        [you] Du hattest recht.
       *[other] { $name } hatte recht.
    }
verdict-wrong =
    { PERSON($name) ->
        [you] Du lagst falsch.
       *[other] { $name } lag falsch.
    }
loss =
    { $stake ->
        [lives]
            { $n ->
                [one] ein Leben
               *[other] { SPELL($n) } Leben
            }
       *[dice]
            { $n ->
                [one] einen Würfel
               *[other] { SPELL($n) } Würfel
            }
    }
last-loss =
    { $stake ->
        [lives]
            { $n ->
                [one] dein letztes Leben
               *[other] deine letzten { SPELL($n) } Leben
            }
       *[dice]
            { $n ->
                [one] deinen letzten Würfel
               *[other] deine letzten { SPELL($n) } Würfel
            }
    }
verdict-loses =
    { PERSON($name) ->
        [you] Du verlierst { loss }.
       *[other] { $name } verliert { loss }.
    }
verdict-all-lose =
    { $stake ->
        [lives] Alle anderen verlieren ein Leben.
       *[dice] Alle anderen verlieren einen Würfel.
    }
verdict-all-but = Alle außer { FORM($name, case: "dative") } verlieren einen Würfel.
verdict-gains =
    { PERSON($name) ->
        [you] Du bekommst einen Würfel zurück.
       *[other] { $name } bekommt einen Würfel zurück.
    }
verdict-full =
    { PERSON($name) ->
        [you] Du hast schon alle Würfel.
       *[other] { $name } hat schon alle Würfel.
    }
verdict-outs =
    { PERSON($names) ->
        [you] { CAPITAL(FORM($names, case: "nominative")) }, ihr seid raus.
       *[other] { $names } sind raus.
    }
verdict-out =
    { PERSON($name) ->
        [you] Du verlierst { last-loss }.
       *[other]
            { $stake ->
                [lives] { $name } hat kein Leben mehr.
               *[dice] { $name } hat keine Würfel mehr.
            }
    }
tip-open = Biete, wie oft eine Zahl unter allen { $total } Würfeln liegt.
tip-bid = Behauptet: mindestens { $bid } unter allen { $total } Würfeln.
tip-raise = Erhöhe Anzahl oder Augenzahl. Minus stoppt beim Mindestgebot.
tip-raise-palifico = Erhöhe die Anzahl. Minus stoppt beim Mindestgebot.
tip-wild = { one-plural } sind Joker: Sie zählen als jede Zahl.
tip-wild-zhai = Einsen sind Joker: Sie zählen als jede Zahl, außer bei Zhai.
tip-liar =
    { $stake ->
        [lives] Oder zweifle an! Wer falschliegt, verliert ein Leben.
        [difference] Oder zweifle an! Wer falschliegt, verliert die Differenz.
       *[dice] Oder zweifle an! Wer falschliegt, verliert einen Würfel.
    }
beats =
    { $bid ->
        [one] { CAPITAL($bid) } schlägt { FORM($before, case: "accusative") }
       *[other] { CAPITAL($bid) } schlagen { FORM($before, case: "accusative") }
    }
tip-ones-double = Einser-Gebote zählen doppelt: { beats }.
tip-ones-high = Einsen stehen über Sechsen: { beats }.
tip-from-ones = Einser-Gebote zählen doppelt: Biete mehr Einsen oder { SPELL($n) } Würfel mit anderer Zahl.
tip-spot-on =
    { $stake ->
        [lives] „Genau!“: Stimmt das Gebot exakt, verlieren alle anderen ein Leben.
       *[dice] „Genau!“: Stimmt das Gebot exakt, verlieren alle anderen einen Würfel.
    }
tip-calza = „Calza!“: Stimmt das Gebot exakt, bekommst du einen Würfel zurück.
tip-call =
    { $stake ->
        [lives] Anzweifeln deckt auf. Wer zuletzt noch Leben hat, gewinnt.
       *[dice] Anzweifeln deckt auf. Wer zuletzt noch Würfel hat, gewinnt.
    }
tip-stop = Hilfen aus
differs-about = Was bei diesen Regeln anders ist
differs-spoken = Was bei „{ $rules }“ anders ist:
differs-close = Alles klar
differs =
    { $topic ->
        [ones-plain] Es gibt keine Joker: Eine Eins ist nur eine Eins.
        [ones-stars] Sterne sind Joker. Stern-Gebote haben eigene Felder: Zwei Sterne liegen zwischen drei und vier Würfeln jeder anderen Zahl.
        [ones-zhai] Einsen sind Joker, außer bei Zhai. Zu Zhai: mindestens gleich viele bieten. Zurück (Fei): doppelt so viele. Einser-Gebote sind immer zhai und schlagen Sechsen.
        [loss-difference] Wer falschliegt, verliert die Differenz an Würfeln. Stimmt das Gebot genau, verlieren alle einen, außer wer geboten hat.
        [lives] Du behältst deine Würfel und hast { lives }. Wer falschliegt, verliert eins.
        [double-yes] „Doppelt!“ (劈) ist Anzweifeln ums Doppelte.
        [anyone-calls-exact] Alle dürfen { exact-call } rufen, auch außer der Reihe. Anzweifeln darf nur, wer dran ist.
       *[palifico-open] Wer in einer Palifico-Runde nur einen Würfel hat und nicht eröffnet hat, darf die Augenzahl wechseln.
    }
hint-standing = Chance auf { FORM($bid, case: "accusative") }
hint-yours = Wenn du { FORM($bid, case: "accusative") } bietest
hint-exact = Genau so viele: { $chance }
hint-double = Stimmt es, kostet „Doppelt!“ dich { $yours }. Sonst verliert die Gegenseite { $theirs }.
hint-average = Anzweifeln kostet dich im Schnitt { NUMBER($yours, minimumFractionDigits: 1) } Würfel, die Gegenseite { NUMBER($theirs, minimumFractionDigits: 1) }.
hint-held =
    { $outlook ->
        [enough] Du hast { $held }: Das reicht.
        [needed] Du hast { $held } und brauchst { $n } von { $hidden } verdeckten.
       *[impossible] Du hast { $held }, bei nur { $hidden } verdeckten.
    }
hint-spoken = { $claim }: { $chance }. { $reason }
hint-spoken-exact = { $claim }: { $chance }. { $reason } { $exact }.
coach-name = Coach
coach-why = Warum?
noted-said = { $name }: „{ $remark }“

## Friends on the same dice, at a reveal

friends-by-now = Bei Freunden
friend-out = raus
friend-won = gewonnen
friends-others = { $n } weitere
friends-about = etwa { $dice }
friend-spoken = { $name }: { $had }
friends-spoken = Zum selben Zeitpunkt: { $friends }.

## Replays

replay-view = Wessen Würfel zu sehen sind
replay-all = Alle Würfel
replay-seat =
    { PERSON($name) ->
        [you] Deine Sicht
       *[other] Als { $name }
    }
replay-next = Gleich: { $move }
replay-saw = { $name } sah { DICE($dice) }, wer wie viele Würfel hat, und die Gebote.
replay-saw-past = { $name } sah { DICE($dice) }, die Gebote und frühere Runden.
replay-choosing = So wahrscheinlich ist jeder Zug:
replay-back = Schritt zurück
replay-forward = Schritt vor
replay-last-call = Vorige Ansage
replay-next-call = Nächste Ansage
replay-prove = Fair?
proof-question = Schummelt der Computer?
proof-answer = Nein. Er sieht nie einen verdeckten Würfel.
proof-handed = Der Computer sieht seine Würfel, wer wie viele hat, und die Gebote der Runde.
proof-reads = Meister lernt auch aus den aufgedeckten Bechern dieser Partie und vergisst es danach.
proof-learns =
    { $n ->
        [one] { $names } lernt auch aus den aufgedeckten Bechern dieser Partie.
       *[other] { $names } lernen auch aus den aufgedeckten Bechern dieser Partie.
    }
proof-remembers =
    { $n ->
        [one] { $names } lernt auch aus aufgedeckten Bechern, selbst aus früheren Partien.
       *[other] { $names } lernen auch aus aufgedeckten Bechern, selbst aus früheren Partien.
    }
proof-swayed = Ohne diese Runden läge „{ CAPITAL($option) }“ vorn, mit { $chance }.
replay-dice = Würfel prüfen
proof-seed = Dieser Startwert (Seed) hat jeden Würfel vorab festgelegt:
proof-formula = Ein Würfel entsteht aus dem SHA-256 von „liarsdice/seed/round/seat/slot“, Plätze (seat) und Würfel (slot) ab 0 gezählt:
proof-worked = Der Rest beim Teilen durch 6, plus 1, ist der Würfel: { $die }.
proof-live-question = Kann jemand die Würfel zinken?
proof-live-answer = Nein. In jeden Becher fließen die Geheimnisse aller Geräte ein. Dieses hat jeden Becher und jeden Zug geprüft.
proof-live-shared = Am Tisch nicht: Jedes Gerät dort hat jeden Becher geprüft. Nur diese Geräte wissen, dass die Geheimnisse vorab feststanden.
proof-live-commitment =
    { PERSON($name) ->
        [you] Vor der Partie hast du das Ende einer Hash-Kette genannt:
       *[other] Vor der Partie hat { $name } das Ende einer Hash-Kette genannt:
    }
proof-live-link = Diese Ansage zeigte Glied { $n }. Die erste Hälfte des SHA-256 der zweiten Zeile ist das Glied davor:
proof-live-mix = Die vorigen Glieder aller Plätze werden gemischt, also kannte niemand die eigenen Würfel vorher:
proof-live-formula = Ein Würfel entsteht aus dem SHA-256 von Mischung, Glied, Platz und Würfelnummer, ab 0 gezählt:
