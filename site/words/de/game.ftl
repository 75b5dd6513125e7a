result-house-wins = Das Haus gewinnt
result-placed = { place-rank } für dich
result-among = { place-rank }, { $standing }
result-won-among = Du gewinnst, { $standing }!
result-par = Par ist { place-rank }: Das schafft ein Top-Computer mit diesen Würfeln.
result-beat-par = Besser als Par: Ein Top-Computer kam mit diesen Würfeln auf { place-rank }.
result-practice-note = Training zählt nicht.
result-coached = Mit Hilfe vom Coach
result-hinted =
    { $n ->
        [one] Mit { $n } Tipp
       *[other] Mit { $n } Tipps
    }
result-unfinished = Nicht beendet
result-left = Du hast die Partie verlassen
result-skill = Können
result-out-of = /100
result-review-seat = Rückblick für { FORM($name, case: "accusative") }
result-again = Noch eine Partie
result-more = Mehr
result-practice = Mit diesen Würfeln üben
result-watch = Zu Ende spielen lassen
result-countdown = Nächstes Tagesspiel in { $hours } Std. { $minutes } Min.
result-backup = Serie per Backup sichern?
mark =
    { $mark ->
        [won] recht gehabt
        [lost] Würfel verloren
       *[watched] zugeschaut
    }
mark-dice = { $n } Würfel verloren
mark-lives =
    { $n ->
        [one] Leben verloren
       *[other] { $n } Leben verloren
    }
refused-level = Es gibt die Stufen { $levels }.
refused-date = Schreib das Datum so: 2026-12-25. Tagesspiele gibt es ab 2000.
refused-future = Das Tagesspiel vom { $day } gibt es noch nicht.
ladder-banner = Keine Tipps. Wer aufgibt, verliert
ladder-banner-goal =
    { $stock ->
        [lives] Wer Leben behält, siegt. Aufgeben verliert
       *[dice] Wer Würfel behält, siegt. Aufgeben verliert
    }
install-offer = App oder Erinnerung holen

## Friends on the same dice

a-friend =
    { $case ->
        [dative] jemandem
       *[other] jemand
    }
to-beat = { CAPITAL($name) } kam auf { place-rank }
standing =
    { $how ->
        [ahead] vor { FORM($whom, case: "dative") }
        [level] gleichauf mit { FORM($whom, case: "dative") }
       *[behind] hinter { FORM($whom, case: "dative") }
    }
# These two stand only after the prepositions of `standing`.
some-friends = { $n } von { $total } Freunden
all-friends = allen { $n } Freunden

## The table

banner-new-day = Das neue Tagesspiel ist da. Spiel mit
banner-resumed = Deine Partie vom { $day }
banner-late = Früherer Tag, keine Serie. Zum heutigen Spiel
banner-rival = { CAPITAL($name) }: { place-rank } mit diesen Würfeln
banner-rival-late = Nicht von heute. { to-beat }
banner-rival-goal =
    { $stock ->
        [lives] { CAPITAL($name) }: { place-rank }. Wer Leben behält, siegt
       *[dice] { CAPITAL($name) }: { place-rank }. Wer Würfel behält, siegt
    }
banner-goal =
    { $stock ->
        [lives] Wer zuletzt noch Leben hat, gewinnt
       *[dice] Wer zuletzt noch Würfel hat, gewinnt
    }

## The best of a game

honour-first-win = Dein erster Sieg im Tagesspiel.
honour-best-place = { place-rank }: dein bisher bestes Tagesspiel.
honour-best-skill = Dein bisher höchstes Können im Tagesspiel.
honour-milestone = { $n } Tage in Folge!
honour-unlucky = Die Würfel waren gegen dich.
feat =
    { $deed ->
        [bluff] Runde { $round }: Dein Bluff mit { FORM($bid, case: "dative") } ging auf.
        [stood] Runde { $round }: { $name } hat dir { FORM($bid, case: "accusative") } nicht geglaubt und verloren.
        [caught] Runde { $round }: Du hast { $name } beim Gebot „{ CAPITAL($bid) }“ ertappt.
       *[exact] Runde { $round }: Du hast { FORM($bid, case: "accusative") } genau angesagt.
    }

## Its next step

next-compare-named = Mit { FORM($name, case: "dative") } vergleichen
next-compare = Partien vergleichen
league = Liga
next-group = { $group }: zur Tabelle
next-league =
    { $n ->
        [one] { $group }: { $n } Person hat gespielt
       *[other] { $group }: { $n } Freunde haben gespielt
    }
next-today = Das Tagesspiel wartet
next-five = Die fünf Rätsel von heute
next-duel = Aufstieg: { $step }

## Sending a daily

send-title = An Freunde schicken
send-key = Pro Runde: ✅ recht gehabt, 🟥 Würfel verloren, ⬜ zugeschaut.
send-form = Was du schickst
send-form-name =
    { $form ->
        [link] Mit Link
        [plain] Ohne Link
        [words] Als Text
       *[picture] Bild
    }
send-save = Speichern
send-saved = { $file } wird heruntergeladen.
send-picture-failed = Dieser Browser kann keine Bilder teilen. Nimm „Speichern“.
share-title = Lügenwürfel Nr. { $daily }
share-place = { place-rank } von { $seats }
share-won = 🏆 { $outcome }
share-mark =
    { $mark ->
        [won] ✅
        [lost] 🟥
       *[watched] ⬜
    }
share-skill = Können { $skill }
share-beat-par = Besser als Par
share-hints = { stats-hints }
share-streak =
    { $n ->
        [one] { $n } Tag in Folge
       *[other] { $n } Tage in Folge
    }
share-late = Nachgeholt
share-both = { $first } · { $second }
spoken-placed = { share-title }: Ich kam auf { $outcome }.
spoken-calls =
    { $rounds ->
        [one] In { $rounds } Runde hatte ich { $n }-mal recht.
       *[other] In { $rounds } Runden hatte ich { $n }-mal recht.
    }
spoken = { $what }.
card-title = Lügenwürfel Nr. { $daily }
card-by = { $name } · { $day }
card-won = Gewonnen!
sharing-scoring = Dein Ergebnis wird berechnet …
