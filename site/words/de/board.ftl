facts = { $rules }, { $total } Würfel.
others =
    { $n ->
        [one] Dein Gegenüber hat { $counts }.
       *[other] Die anderen haben { $counts }.
    }
palifico = Palifico-Runde.
plain = Einsen sind keine Joker.
steps = Die Runde bisher
step-yours = ?
question-open = Du eröffnest die Runde
question-turn = Dein Zug nach { FORM($bid, case: "dative") }
question-asked = Ansage auf { FORM($bid, case: "accusative") } oder passen?
best = Nach { FORM($bid, case: "dative") } ist „{ CAPITAL($move) }“ dein bester Zug.
best-opening = Deine beste Eröffnung: { $move }.
guide = Deine Siegchance. Tippe auf einen Zug.
guide-tried = Deine Siegchance. Erneut tippen führt weiter.
against = Gegen
opponents = { CAPITAL($opponents) }
opponents-given = { CAPITAL($opponents) }, wie im Link
grid = Gebote nach Anzahl und Augenzahl
face = { face-plural }
move = { CAPITAL($move) }: { $chance } Siegchance.
move-best = { CAPITAL($move) }: { $chance } Siegchance, der beste Zug.
move-mix = Meister wählt ihn in { $share } der Fälle.
mix-always = ★ Bester Zug. Meister wählt immer „{ CAPITAL($move) }“.
mix-all = ★ Bester Zug. Die Balken zeigen, was Meister wählt: { $moves }.
mix-most = ★ Bester Zug. Die Balken zeigen, was Meister wählt. Vorn: { $moves }.
mix-move = { $move } ({ $share })
zhai-rows = { zhai-mark }: zhai, Einsen sind also keine Joker.
higher = Höhere Gebote
why = Warum
versus = Vergleichen mit
option = { CAPITAL($move) } ({ $chance })
next =
    { PERSON($name) ->
        [you] Du antwortest auf { FORM($bid, case: "accusative") }
       *[other] { $name } antwortet auf { FORM($bid, case: "accusative") }
    }
spoken = { $heading }.
replies = Tippe auf eine Antwort, um ihr zu folgen.
unlikely = selten
other-replies = Andere Gebote
called =
    { PERSON($name) ->
        [you] Du wählst „{ $call }“ bei { FORM($bid, case: "dative") }
       *[other] { $name } wählt „{ $call }“ bei { FORM($bid, case: "dative") }
    }
ending-on =
    { $case ->
        [right] Wenn richtig: { $left }, { $chance } Siegchance.
        [wrong] Wenn falsch: { $left }, { $chance }.
       *[count] Bei Anzahl { $count }: { $left }, { $chance } Siegchance.
    }
ending-won =
    { $case ->
        [right] Wenn richtig: Du gewinnst.
        [wrong] Wenn falsch: Du gewinnst.
       *[count] Bei Anzahl { $count }: Du gewinnst.
    }
ending-out =
    { $case ->
        [right] Wenn richtig: Du bist raus.
        [wrong] Wenn falsch: Du bist raus.
       *[count] Bei Anzahl { $count }: Du bist raus.
    }
cups = Was die Gebote verraten
cups-plain = nach reiner Wahrscheinlichkeit
cups-note = Würfel je Augenzahl im Schnitt, mit Jokern. Die kleinen Werte ignorieren die Gebote.
decimal = { NUMBER($average, minimumFractionDigits: 1) }
share = Stellung teilen
about = Schätzwerte, wenn du wie Meister spielst. Wähle für Menschen „Solides Spiel“.
house = Mit { $changes } sind die Schätzwerte ungeprüft.
house-change = „{ $option }: { $value }“
tools = Durch die Zugfolge
earlier = Einen Zug zurück
later = Einen Zug vor
edit = Ändern
play = Ab hier spielen

## Playing on from a position

play-title = Ab hier spielen
play-round = Runde { $number } · zählt nicht
play-won = Du hast gewonnen
play-place = { place-rank } für dich
play-over = Diese Partie zählt nicht.
play-again = Neu würfeln
play-back = Zurück zum Brett

## Setting up

setup-title = Stellung aufbauen
setup-type = Eingeben oder antippen
setup-placeholder = 3 Spieler, ich habe 1 2 4 4 6, Gebot: sechs Vieren
setup-example = Beispiel
setup-order = In Zugreihenfolge. Du bist Spieler 1.
setup-bidder = { no-out-of-turn }
setup-fewer =
    { $stake ->
        [lives] Ein Leben weniger für { FORM($name, case: "accusative") }
       *[dice] Ein Würfel weniger für { FORM($name, case: "accusative") }
    }
setup-more =
    { $stake ->
        [lives] Ein Leben mehr für { FORM($name, case: "accusative") }
       *[dice] Ein Würfel mehr für { FORM($name, case: "accusative") }
    }
setup-hand = Deine Würfel
setup-no-dice = Tippe für jeden Würfel eine Zahl an.
setup-hold = { face-name } zu deinen Würfeln legen
setup-drop = { face-name } aus deinen Würfeln nehmen
setup-bids = Bisherige Gebote
setup-no-bids = Noch keins, also eröffnest du.
setup-add = Gebot hinzufügen: { $bid }
setup-added = Hinzugefügt: { $bid }.
setup-undo = Rückgängig
setup-how = Wähle die Anzahl, dann die Augenzahl.
setup-analyse = Analysieren
setup-check = Erst prüfen, dann analysieren.

## What may be typed

typed-number =
    { $n ->
        [1] eins, ein, eine, einen, einer, einem
        [2] zwei, zwo
        [5] fünf, fuenf
        [12] zwölf, zwoelf
        [13] dreizehn
        [14] vierzehn
        [15] fünfzehn, fuenfzehn
        [16] sechzehn
        [17] siebzehn
        [18] achtzehn
        [19] neunzehn
        [20] zwanzig
        [21] einundzwanzig
        [22] zweiundzwanzig
        [23] dreiundzwanzig
        [24] vierundzwanzig
        [25] fünfundzwanzig, fuenfundzwanzig
        [26] sechsundzwanzig
        [27] siebenundzwanzig
        [28] achtundzwanzig
        [29] neunundzwanzig
        [30] dreißig, dreissig
       *[other] { spelt }
    }
typed-times = mal, mal die, mal der, mal den, mal eine, x die
typed-plural = er, ern, en
typed-pairs = no
typed-face =
    { $face ->
        [1] Eins, Einsen, Einser, Einsern, Ass, Asse, Assen, Stern, Sterne, Sternen, Sternchen, Joker, Jokern
        [2] Zwei, Zwo, Zweien, Zweier, Zweiern
        [3] Drei, Dreien, Dreier, Dreiern
        [4] Vier, Vieren, Vierer, Vierern
        [5] Fünf, Fünfen, Fünfer, Fünfern, Fuenf, Fuenfen, Fuenfer
       *[6] Sechs, Sechsen, Sechser, Sechsern
    }
typed-die =
    { $face ->
        [1] Stern, Sternchen, Ass, Joker
        [2] Zwei
        [3] Drei
        [4] Vier
        [5] Fünf
       *[6] Sechs
    }
typed-article = ne, nen
typed-seats =
    { $n ->
        [2] zu zweit, Duell, eins gegen eins, 1 gegen 1
        [3] zu dritt
        [4] zu viert
        [5] zu fünft, zu fuenft
       *[6] zu sechst
    }
typed-zhai = zhai
typed-fei = fei
typed-everyday = bluff, chinesisch
typed-rules =
    { $preset ->
        [wild-ones] Joker-Einsen, Einsen sind Joker, Einsen als Joker, Einser sind Joker, Eins ist Joker
        [spot-on] ganz genau
        [dudo] Dudo-Regeln, Perudo-Regeln
        [perudo] Original-Perudo, Perudo original
        [bluff] Bluff-Regeln, wir spielen Bluff, bei Bluff, Sterne sind Joker
        [dahua] China-Würfel, chinesisch, chinesische Regeln, chinesische Würfel
        [liars-bar] liars bar
       *[pub] Kneipe, Kneipenregeln
    }
typed-call =
    { $call ->
        [liar] anzweifeln, Lüge, Luege, Lügner, gelogen, aufdecken
        [spot-on] genau, exakt
        [calza] calza
        [double] doppelt, verdoppeln, verdopple, verdoppelt
       *[pass] passen, passe, passt
    }
typed-word =
    { $kind ->
        [ordinary] der, die, das, den, dem, des, ist, sind, war, waren, es, gibt, wir, uns, hier, da, von, vom, zu, zum, zur, bei, im, auf, für, fuer, mit, als, nach, unter, unterm, noch, nur, schon, auch, jetzt, nun, gerade, oder, zuerst, zuletzt, wieder, übrig, wie, soll, sollte, kann, könnte, muss, würde, vielleicht, wohl, tun, machen, erhöhen, erhoehen, bieten, eröffnen, gut, besser, beste, besten, bester, Zug, bitte, Regeln, Regel, Spiel, Partie, Runde, Stellung, spielen, spiele, Becher, dran, Lügenwürfel, in der Kneipe, gewürfelt, gewuerfelt, geworfen
        [and] und, dann, danach, darauf
        [self] ich, mich, mir, mein, meine, du, dein, deine
        [rival] mein Gegner, meine Gegnerin, der Gegner, mein Vordermann, mein Vorgänger, meine Vorgängerin, der vor mir, die vor mir, der Spieler vor mir, die Spielerin vor mir
        [hand] ich habe, ich hab, ich hatte, habe, hab, du hast, meine Würfel, meine Wuerfel, deine Würfel, mein Wurf, mein Becher, meine Hand, ich würfle, unter meinem Becher, in meinem Becher
        [has] hat, haben, hatte
        [said] bietet, biete, bietest, bot, geboten, sagt, sage, sagte, gesagt, eröffnet, eröffne, eröffnet mit, eröffne mit, eröffnete mit, erhöht, erhöhe, erhöht auf, erhöhe auf, erhöhte auf, erhoeht auf
        [mine] mein Gebot, mein Gebot war, mein Gebot ist
        [called] zweifelt, zweifelt an, zweifle, zweifle an, zweifelte an, hat angezweifelt, deckt auf, ruft, rufe
        [standing] Gebot, Gebot ist, das Gebot ist, das Gebot war, das Gebot lautet, aktuelles Gebot, letztes Gebot, das letzte Gebot ist, das letzte Gebot war, geboten sind, geboten ist, Gebot steht bei, Gebot liegt bei, das Gebot steht bei, das Gebot liegt bei
        [bids] Gebote, die Gebote sind, die Gebote waren, bisherige Gebote
        [dice] Würfel, Würfeln, Wuerfel, Wuerfeln
        [counts] Anzahl, Würfelzahl, Verteilung
        [lives] Leben
        [each] je, jeweils, jeder, jede, pro Person, pro Spieler, pro Nase
        [total] insgesamt, gesamt, im Spiel, auf dem Tisch
        [players] Spieler, Spielern, Spielerinnen, Personen, Leute, wir sind
        [opponents] Gegner, Gegnern, Mitspieler, Mitspielern, andere, Freunde
       *[palifico] palifico
    }

## Why a typed position has to be checked

unclear-word = „{ $word }“ wurde nicht verstanden.
unclear-who = Wer hat was geboten?
unclear-counts = Wer hat wie viele Würfel?
unclear-lives = Wer hat wie viele Leben?
unclear-hand = Welche Würfel sind deine?

## Why a position is impossible

no-long = Höchstens { $most } Zeichen, bitte.
no-bid = „{ $word }“ ist kein Gebot wie 4x5 oder vier Fünfen.
no-parts = Schreib es so: { setup-placeholder }.
no-opponents = „{ $names }“ passt nicht. Nenne eine Stufe oder eine pro Gegner: easy,hard.
no-seats = Am Tisch sitzen zwei bis sechs Spieler, nicht { $n }.
no-hand = Gib erst deine Würfel an.
no-empty-cup = Lass Spieler ohne Würfel weg.
no-full-hand =
    { $n ->
        [one] Diese Regeln erlauben je einen Würfel, nicht { $count }.
       *[other] Diese Regeln erlauben je { $n } Würfel, nicht { $count }.
    }
no-hand-size =
    { $n ->
        [one] Du hast einen Würfel angegeben, deine Anzahl ist aber { $count }.
       *[other] Du hast { $n } Würfel angegeben, deine Anzahl ist aber { $count }.
    }
no-lives-rules = Bei diesen Regeln gibt es keine Leben.
no-lives-seats = Gib die Leben aller { $n } Spieler an.
no-lives-left = Lass Spieler ohne Leben weg.
no-full-lives = Diese Regeln erlauben je { lives }, nicht { $count }.
no-lost-dice =
    { $n ->
        [one] Im Spiel mit Leben behalten alle ihren Würfel.
       *[other] Im Spiel mit Leben behalten alle ihre { $n } Würfel.
    }
no-zhai = Bei diesen Regeln gibt es kein Zhai.
no-face = Ein Würfel hat keine { $face }.
no-palifico-rules = Bei diesen Regeln gibt es keine Palifico-Runde.
no-palifico-table = Palifico braucht drei Spieler, einen davon mit nur einem Würfel.
no-quantity = Biete 1 bis { $total } Würfel, nicht { $n }.
no-out-of-turn = Außer der Reihe darfst du nur ansagen oder passen.
no-liar-out-of-turn = Außer der Reihe geht nur die genaue Ansage oder Passen.
no-low-opening = „{ CAPITAL($bid) }“ ist zum Eröffnen zu niedrig. Versuch es mit { FORM($least, case: "dative") }.
no-open-ones = Mit Einsen darf nicht eröffnet werden.
not-after = „{ CAPITAL($bid) }“ geht nicht nach { FORM($standing, case: "dative") }
no-palifico-face = { not-after }: Bei Palifico steht die Augenzahl fest.
no-palifico-open = { not-after }: Die Augenzahl darf nur wechseln, wer genau einen Würfel hat und nicht eröffnet hat.
no-fei = { not-after }: Wer Zhai verlässt, muss doppelt so viele bieten.
no-lower = „{ CAPITAL($bid) }“ ist nicht höher als „{ CAPITAL($standing) }“. Die kleinste Erhöhung mit { face-plural-dative }: { $least }.
no-top = „{ CAPITAL($bid) }“ ist nicht höher als „{ CAPITAL($standing) }“, und auch kein anderes Gebot mit { face-plural-dative }.
no-opening-call = Noch gibt es nichts anzuzweifeln.
no-pass = Wer dran ist, darf nicht passen.
no-such-call = Bei diesen Regeln gibt es kein „{ $call }“
no-calza = Kein „Calza!“ bei Palifico oder zu zweit.
no-ended = „{ $call }“ beendet die Runde.
