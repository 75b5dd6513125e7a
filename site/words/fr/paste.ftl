label =
    { $into ->
        [group] Colle un lien, un message ou une discussion. Quiconque y a une partie du jour rejoint ce groupe.
       *[league] Colle un lien, un message ou une discussion. Ses parties du jour rejoignent ta ligue.
    }
open = Ouvrir
held = Collé, mais trop long à afficher. Touche « Ouvrir ».
reading = Lecture de la discussion…
choose = Choisir des discussions exportées
private = La discussion reste sur cet appareil. Seuls ses résultats sont gardés.
