counting = Ils comparent leurs notes…
games =
    { $n ->
        [1] D’après une partie avec Inès, Bram ou Zora.
       *[other] D’après tes { $n } dernières parties avec Inès, Bram ou Zora.
    }
empty = Inès, Bram et Zora ne savent encore rien de toi.
erased = Effacé. Ils ne te connaissent plus.
how = Affronte l’un d’eux pour voir tes habitudes.
to-ladder = Rencontrer les habitués
topic =
    { $topic ->
        [openings] Tes ouvertures
        [raises] Tes surenchères
        [calls] Tes contestations
       *[faces] Les valeurs que tu annonces
    }
count =
    { $habit ->
        [honest-opening] Sur ta meilleure valeur
        [bluffed-opening] Sur une valeur absente
        [bluffed-raise] Sur une valeur absente
        [jump] Plus que nécessaire
        [called-true] Enchères vraies contestées
       *[let-by] Enchères fausses acceptées
    }
of = { $times } sur { $chances }
none = Encore rien
too-few = Trop peu pour juger.
no-habit = Pas d’habitude nette pour l’instant.
finding =
    { $habit ->
        [honest-opening] Tu ouvres en général sur ta meilleure valeur.
        [weak-opening] Tu ouvres rarement sur ta meilleure valeur.
        [bluffed-opening] Tu ouvres en général sur une valeur que tu n’as pas.
        [bluffed-raise] Tu montes souvent sur une valeur que tu n’as pas.
        [honest-raise] Tu montes rarement sur une valeur que tu n’as pas.
        [jump] Tu montes souvent plus que nécessaire.
        [called-true] Tu contestes vite.
        [let-by] Tu laisses passer la plupart des enchères fausses.
       *[favourite] Tu préfères les { face-plural }.
    }
danger =
    { $habit ->
        [honest-opening] Cela trahit tes dés. Varie.
        [weak-opening] Ils savent que tu en as peu. Varie.
        [bluffed-opening] Ils savent que tu n’en as pas. Ouvre parfois honnêtement.
        [bluffed-raise] Ils peuvent contester plus tôt. Bluffe moins.
        [honest-raise] Chaque surenchère trahit tes dés. Bluffe tôt.
        [jump] Ils peuvent attendre, puis contester. Monte moins.
        [called-true] Ils peuvent dire vrai et attendre. Dans le doute, monte.
        [let-by] Ils peuvent bluffer à peu de frais. Conteste plus tôt.
       *[favourite] Tes dés, non : on peut donc douter de tes { face-plural }.
    }
terms = Une valeur est absente si aucun de tes dés ne compte pour elle, pas même un joker. Ta meilleure valeur est la plus fréquente, jokers à part.
source = Ils partagent ce qu’ont montré les gobelets levés, et les vieilles parties s’estompent. La partie du jour et les niveaux ne leur apprennent rien.
erase = Effacer ce qu’ils savent
erase-question = Effacer ce qu’ils savent ?
erase-consequence = Ils commenceront ta prochaine partie sans rien savoir. C’est définitif. Résultats, cote, liens et parties en cours restent.
erase-yes = Effacer

## What a learner has noticed

noted-no-wild = Pas même { a-one } joker.
noted-habit =
    { $habit ->
        [bluffed-opening] Tu as ouvert sans avoir cette valeur : { nth } fois de la partie.
        [honest-opening] Tu as ouvert sur ta meilleure valeur : { nth } fois de la partie.
        [bluffed-raise] Tu as surenchéri sans avoir cette valeur : { nth } fois de la partie.
        [jump] Tu as surenchéri plus que nécessaire : { nth } fois de la partie.
        [called-true] Tu as contesté une enchère vraie : { nth } fois de la partie.
       *[let-by] Tu as laissé passer une enchère fausse : { nth } fois de la partie.
    }
noted-favourite = Tu aimes les { face-plural } : { $times } de tes { $bids } enchères de la partie.
nth =
    { $times ->
        [2] deuxième
        [3] troisième
        [4] quatrième
        [5] cinquième
        [6] sixième
        [7] septième
        [8] huitième
        [9] neuvième
        [10] dixième
        [11] onzième
       *[12] douzième
    }
