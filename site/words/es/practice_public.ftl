topic =
    { $topic ->
        [mistakes] Tus errores
        [calling] Dudar
        [ones] Ases comodín
        [reading] Leer apuestas
        [bluffing] Faroles
       *[endgames] Finales
    }
