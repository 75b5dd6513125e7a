link-filed =
    { $filed ->
        [added] C’est ajouté à ta ligue.
        [second] { CAPITAL($name) } a un autre résultat ce jour-là. Le moins bon compte dans ta ligue.
        [ahead] Ce résultat n’est pas dans ta ligue, car son jour n’a commencé nulle part.
        [removed] Tu as retiré { $name } de ta ligue : ce résultat n’a pas été ajouté.
       *[no-room] Ce résultat n’a pas été ajouté, car une ligue compte au plus { $most } amis.
    }
own-row = { $name } (toi)
hints =
    { $whose ->
        [own]
            { $n ->
                [one] { $n } indice
               *[other] { $n } indices
            }
       *[told]
            { $n ->
                [one] Déclare { $n } indice
               *[other] Déclare { $n } indices
            }
    }
late =
    { $whose ->
        [own] Jouée en retard
       *[told] Dit avoir joué en retard
    }
not-saved = Non enregistré : stockage plein ou bloqué. Pour faire de la place, retire un ami ou abandonne de vieilles parties.
refused-member = Cet ami n’est pas dans la ligue de cet appareil.
call = { $group } : table en direct
call-from = Ouverte par { $name }
