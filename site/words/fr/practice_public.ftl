topic =
    { $topic ->
        [mistakes] Tes erreurs
        [calling] Contester
        [ones] As jokers
        [reading] Lire les enchères
        [bluffing] Bluffer
       *[endgames] Fins de partie
    }
