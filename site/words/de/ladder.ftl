levels = Schnelle Partie
title = Der Aufstieg
see = Zum Aufstieg
about = Gewinne ein Duell, um das nächste zu erreichen. Keine Tipps.
climbed = Du hast jede Etappe gewonnen.
standing = Deine Wertung: { $rating }.
rated = Wertung { $rating }
remembers = Erinnert sich an dich
record = Bilanz { $wins }:{ $losses }
under-way = Runde { $number } · { $rules }
give-up = Aufgeben
about-final = { $names } auf einmal. Ohne Wertung.
verb =
    { $doing ->
        [again] Revanche
        [begin] Spielen
       *[resume] Weiter
    }
duel-action =
    { $doing ->
        [begin] Gegen { $name } spielen
        [again] Revanche gegen { $name }
        [resume] Weiter gegen { $name }
       *[next] Nächstes Duell: { $name }
    }
final-action =
    { $doing ->
        [begin] Am Stammtisch spielen
        [again] Revanche am Stammtisch
        [resume] Weiter am Stammtisch
       *[next] Auf zum Stammtisch
    }
no-calza = „Calza!“ gibt es nur am Stammtisch.
learners = { $names } erinnern sich an dich
unrated = Ohne Wertung spielen
unrated-about = Freie Gegnerwahl, mit Tipps
shut = Noch gesperrt
first = Besiege erst { $name }.
opened = Dein Sieg gegen { $name } öffnet die nächste Etappe.
gave-up = Aufgeben zählt als Niederlage. { $change }

## The player's rating

rating-title = Deine Wertung
rating-none = Beende ein Duell, dann bekommst du eine Wertung.
rating-stage =
    { $stage ->
        [guess]
            { $n ->
                [one] Eine erste Schätzung, nach einem Duell.
               *[other] Eine erste Schätzung, nach { $n } Duellen.
            }
        [settling] Pendelt sich noch ein, nach { $n } Duellen.
       *[settled] Stabil, nach { $n } Duellen.
    }
rating-likely = Wahrscheinlich zwischen { $low } und { $high }.
rating-graph =
    { $n ->
        [one] Deine Wertung, von { $first } auf { $last } nach einem Duell.
       *[other] Deine Wertung, von { $first } auf { $last } nach { $n } Duellen.
    }
rating-axis-rating = Wertung
rating-axis-duels = Duelle
rating-band = Je mehr du spielst, desto schmaler das Band.
rating-about = So funktioniert die Wertung
rating-about-start = Alle beginnen bei { $start }. Überraschungen ändern am meisten.
rating-about-scale = Die Wertungen der Stammgäste sind fest. Wer 100 vorn liegt, gewinnt fast zwei von drei Duellen.
rating-about-games = Nur Duelle im Aufstieg zählen. Aufgeben ist eine Niederlage.
rating-first = Deine erste Wertung: { $rating }.
rating-rose = Deine Wertung steigt um { $change } auf { $rating }.
rating-fell = Deine Wertung fällt um { $change } auf { $rating }.
rating-same = Deine Wertung bleibt bei { $rating }.
