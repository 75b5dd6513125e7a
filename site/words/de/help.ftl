hands =
    { $n ->
        [one] Alle würfeln verdeckt mit einem Würfel.
       *[other] Alle würfeln verdeckt mit { SPELL($n) } Würfeln.
    }
goal = Wer zuletzt noch Würfel hat, gewinnt.
goal-lives =
    { $n ->
        [one] Alle haben ein Leben. Wer übrig bleibt, gewinnt.
       *[other] Alle haben { SPELL($n) } Leben. Wer übrig bleibt, gewinnt.
    }
palifico-now =
    { $value ->
        [open] Das ist eine Palifico-Runde: Einsen sind keine Joker. Die Augenzahl darf nur wechseln, wer genau einen Würfel hat und nicht eröffnet hat.
       *[yes] Das ist eine Palifico-Runde: Einsen sind keine Joker, und die Augenzahl bleibt.
    }
palifico-raise =
    { $value ->
        [open] Wer eröffnet hat oder mindestens zwei Würfel hat, darf nur die Anzahl erhöhen.
       *[yes] Erhöht werden darf nur die Anzahl.
    }
zhai-opening = Das erste Gebot nennt bei Zhai mindestens einen Würfel pro Person, sonst mindestens anderthalb.
lesson = In zwei Minuten lernen
lesson-other = „{ $rules }“ in zwei Minuten lernen
bid-name = Bieten
bid = „Vier Fünfen“ heißt: Unter allen Bechern liegen zusammen mindestens vier. Bist du dran, erhöhst du oder zweifelst an.
after = Nach { FORM($bid, case: "dative") }:
raise-allowed =
    { $allowed ->
        [yes] { CAPITAL($bid) }: erlaubt
       *[no] { CAPITAL($bid) }: nicht erlaubt
    }
liar =
    { $cost ->
        [lives] Zweifelst du an, decken alle auf. Stimmt das Gebot, verlierst du ein Leben, sonst die Person, die geboten hat. Alle behalten ihre Würfel und würfeln neu. Wer verloren hat, eröffnet.
        [difference] Zweifelst du an, decken alle auf. Wer falschlag, verliert so viele Würfel, wie Gebot und tatsächliche Anzahl auseinanderliegen. Stimmt das Gebot genau, verlieren alle einen, außer wer geboten hat. Alle würfeln neu. Wer recht hatte, eröffnet.
       *[die] Zweifelst du an, decken alle auf. Stimmt das Gebot, verlierst du einen Würfel, sonst die Person, die geboten hat. Alle würfeln neu. Wer verloren hat, eröffnet.
    }
cups = Drei Becher: { $hands }
hand = { DICE($dice) }
example-plain = Das Gebot: { $bid }. Es gibt { FORM($found, case: "accusative") }.
example-wild = Das Gebot: { $bid }. Mit { face-plural-dative } als Jokern gibt es { FORM($found, case: "accusative") }.
example-life =
    { $loser ->
        [caller] Wer angezweifelt hat, verliert ein Leben.
       *[bidder] Wer geboten hat, verliert ein Leben.
    }
example-dice =
    { $loser ->
        [caller]
            { $n ->
                [one] Wer angezweifelt hat, verliert einen Würfel.
               *[other] Wer angezweifelt hat, verliert { SPELL($n) } Würfel.
            }
       *[bidder]
            { $n ->
                [one] Wer geboten hat, verliert einen Würfel.
               *[other] Wer geboten hat, verliert { SPELL($n) } Würfel.
            }
    }
section =
    { $option ->
        [exact]
            { $value ->
                [spot-on] Genau!
               *[calza] Calza!
            }
        [double] Doppelt!
        [palifico] Palifico
       *[anyone-calls] Alle dürfen ansagen
    }
left-out = An anderen Tischen
not-the-book = Die gedruckten Perudo-Regeln weichen zweimal ab: Alle dürfen „Calza!“ rufen, und wer nur einen Würfel hat, darf bei Palifico die Augenzahl wechseln. „Original-Perudo“ hat beides.
left-out-cacho = Richtungswahl, Paso und Obligado aus dem chilenischen Cacho gibt es hier nicht.
left-out-bluff = Mancherorts darf man Würfel herauslegen und mit dem Rest nachwürfeln. Das gibt es hier nicht.
left-out-dahua = So wird meistens gespielt. Erneutes Verdoppeln, Aufgeben zum halben Preis und Boni für fünf Gleiche oder eine Straße gibt es hier nicht.
tips = Tipps
expect =
    { $ones ->
        [plain] Rechne mit einem Sechstel der verdeckten Würfel, plus deinen passenden.
        [stars] Rechne mit einem Drittel der verdeckten Würfel (bei Sternen mit einem Sechstel), plus deinen passenden.
        [zhai] Rechne mit einem Drittel der verdeckten Würfel (bei Zhai mit einem Sechstel), plus deinen passenden.
       *[other] Rechne mit einem Drittel der verdeckten Würfel (bei Einsen mit einem Sechstel), plus deinen passenden.
    }
tip-listen = Bieten mehrere dieselbe Zahl, gibt es wohl viele davon.
tip-bluff = Bluffe ab und zu, und zwar früh, sonst verraten deine Gebote deine Würfel.
tip-call = Ein falsches Gebot kostet nur, wenn es angezweifelt wird. Steht es fifty-fifty, ist Erhöhen daher oft besser als Anzweifeln.
odds = Die Chancen
chart = Die Chance, dass ein Gebot stimmt.
chart-kinds = Art des Gebots
chart-ordinary = Normale Gebote
chart-ones = Gebote auf { face-plural }
chart-zhai = Zhai-Gebote
slider =
    { $slider ->
        [total] Würfel im Spiel
        [hand] Deine Würfel
       *[matching] Davon passend
    }
levels-name = Die vier Stufen
levels = Leicht schätzt die Chancen. Mittel rechnet sie aus. Schwer liest auch die Gebote. Meister lernt während der Partie deine Gewohnheiten.
regulars-name = Die Stammgäste
regulars = Finch lügt nie, Mabel zweifelt früh an, Otto prescht vor, Ines folgt deiner Zahl, Bram stellt Fallen, und Zora hat keine Masche.
remember = Nur Ines, Bram und Zora erinnern sich an dich.
fair-name = Fair Play
fair = Kein Computerspieler sieht verdeckte Würfel: nur die eigenen, wer wie viele hat, die Gebote und aufgedeckte Becher. Im Replay kannst du es prüfen.
keys = Tasten
key =
    { $key ->
        [face] 1–6, ← →
        [quantity] ↑ ↓
       *[bid] Enter
    }
key-does =
    { $key ->
        [face] Augenzahl wählen
        [quantity] Anzahl ändern
        [bid] Bieten
        [liar] Anzweifeln
        [zhai] Zhai an oder aus
        [exact] Genau! oder Calza!
        [double] Doppelt!
        [pass] Passen, außer der Reihe
        [hint] Tipp
        [next] Nächste Runde
        [read] Tisch vorlesen
       *[mute] Ton aus
    }
way-easy = Leichte Partie spielen

## The lesson

lesson-title = Einführung
lesson-step = Schritt { $number } von { $total }
lesson-next = Weiter
lesson-page =
    { $page ->
        [dice] Die fünf Würfel unten siehst nur du. Tick und Spule haben auch je fünf: macht 15.
        [bid] Spule bietet: mindestens drei Zweien unter allen 15 Würfeln. Das kann gelogen sein.
        [wild] Einsen sind Joker: Sie zählen als jede Zahl. Du hast also drei Fünfen.
        [raise] Erhöhe Anzahl oder Augenzahl. Biete vier Fünfen: Drück 5, + und „Biete“.
        [others] Gut. Jetzt heißt es reihum: erhöhen oder anzweifeln.
        [call] Neun Sechsen? Neben deinem Joker müssten acht von zehn verdeckten passen. Zweifle an!
       *[reveal] Spule hat zu hoch geboten und verliert einen Würfel. Bei neun oder mehr hätte es dich getroffen.
    }
lesson-nudge =
    { $page ->
        [raise] Noch nicht. Wähle vier Fünfen und biete dann.
       *[call] Spules Gebot ist fast sicher falsch. Drück „Anzweifeln“.
    }
lesson-done = Das ist schon alles
lesson-summary = Alle würfeln neu, und wer zuletzt noch Würfel hat, gewinnt. Einser-Gebote zählen doppelt: Zwei Einsen schlagen vier Fünfen. „Tipp“ zeigt die Chancen.
lesson-summary-other = Das war „{ $taught }“. Du spielst „{ $rules }“, mit anderen Regeln.
lesson-to-rules = Regeln lesen
lesson-to-friend = Zur Herausforderung
lesson-resume-easy = Leichte Partie fortsetzen
