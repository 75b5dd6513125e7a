topic =
    { $topic ->
        [mistakes] Deine Fehler
        [calling] Anzweifeln
        [ones] Joker-Einsen
        [reading] Gebote lesen
        [bluffing] Bluffen
       *[endgames] Endspiele
    }
