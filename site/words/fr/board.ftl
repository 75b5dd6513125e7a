facts = { $rules }, { $total } dés.
others =
    { $n ->
        [one] L’autre joueur en a { $counts }.
       *[other] Les autres en ont { $counts }.
    }
palifico = Manche palifico.
plain = Les as ne sont pas jokers.
steps = La manche jusqu’ici
step-yours = ?
question-open = Tu ouvres la manche
question-turn = À toi, après { $bid }
question-asked = Contester { $bid }, ou passer ?
best = Après { $bid }, ton meilleur coup est « { $move } ».
best-opening = Ta meilleure ouverture est « { $move } ».
guide = Tes chances de gagner. Touche un coup.
guide-tried = Tes chances de gagner. Touche encore pour avancer.
against = Contre
opponents = { CAPITAL($opponents) }
opponents-given = { CAPITAL($opponents) }, selon le lien
grid = Enchères, par quantité et valeur
face = { face-plural }
move = { CAPITAL($move) } : { $chance } de victoires.
move-best = { CAPITAL($move) } : { $chance } de victoires, le meilleur coup.
move-mix = Maître le choisit dans { $share } des cas.
mix-always = ★ Meilleur coup. Maître choisit toujours « { $move } ».
mix-all = ★ Meilleur coup. En barres, les choix de Maître : { $moves }.
mix-most = ★ Meilleur coup. En barres, les choix de Maître, surtout { $moves }.
mix-move = { $move } ({ $share })
zhai-rows = { zhai-mark } : zhai, les as ne sont pas jokers.
higher = Enchères plus hautes
why = Pourquoi
versus = Comparer à
option = { CAPITAL($move) } ({ $chance })
next =
    { PERSON($name) ->
        [you] Tu réponds à { $bid }
       *[other] { $name } répond à { $bid }
    }
spoken = { $heading }.
replies = Touche une réponse pour la suivre.
unlikely = peu probable
other-replies = Autres enchères
called =
    { PERSON($name) ->
        [you] Tu dis « { $call } » sur { $bid }
       *[other] { $name } dit « { $call } » sur { $bid }
    }
ending-on =
    { $case ->
        [right] Si c’est juste : { $left }, { $chance } de victoires.
        [wrong] Si c’est raté : { $left }, { $chance }.
       *[count] S’il y en a { $count } : { $left }, { $chance } de victoires.
    }
ending-won =
    { $case ->
        [right] Si c’est juste : tu gagnes.
        [wrong] Si c’est raté : tu gagnes.
       *[count] S’il y en a { $count } : tu gagnes.
    }
ending-out =
    { $case ->
        [right] Si c’est juste : tu es hors jeu.
        [wrong] Si c’est raté : tu es hors jeu.
       *[count] S’il y en a { $count } : tu es hors jeu.
    }
cups = Ce que suggèrent les enchères
cups-plain = selon les seules probabilités,
cups-note = Moyenne de dés par valeur, jokers compris. Les petits chiffres ignorent les enchères.
decimal = { NUMBER($average, minimumFractionDigits: 1) }
share = Partager la position
about = Estimations, si tu joues comme Maître. Contre des humains, choisis « Un jeu solide ».
house = Estimations non vérifiées avec { $changes }.
house-change = « { $option } : { $value } »
tools = Parcourir la variante
earlier = Reculer d’un coup
later = Avancer d’un coup
edit = Modifier
play = Jouer d’ici

## Playing on from a position

play-title = Jouer d’ici
play-round = Manche { $number } · ne compte pas
play-won = Tu as gagné
play-place = Tu finis { FORM($place, emploi: "fin") }
play-over = Cette partie ne compte pas.
play-again = Relancer les dés
play-back = Retour à l’analyse

## Setting up

setup-title = Créer une position
setup-type = Écris-la, ou compose-la
setup-placeholder = 3 joueurs, j’ai 1 2 4 4 6, l’enchère est six 4
setup-example = Exemple
setup-order = Dans l’ordre du jeu. Tu es le joueur 1.
setup-bidder = { no-out-of-turn }
setup-fewer =
    { $stake ->
        [lives] Une vie de moins pour { FORM($name, emploi: "phrase") }
       *[dice] Un dé de moins pour { FORM($name, emploi: "phrase") }
    }
setup-more =
    { $stake ->
        [lives] Une vie de plus pour { FORM($name, emploi: "phrase") }
       *[dice] Un dé de plus pour { FORM($name, emploi: "phrase") }
    }
setup-hand = Tes dés
setup-no-dice = Touche une valeur par dé.
setup-hold = Ajouter { a-face } à tes dés
setup-drop = Retirer { a-face } de tes dés
setup-bids = Enchères jusqu’ici
setup-no-bids = Aucune : tu ouvres.
setup-add = Ajouter l’enchère { $bid }
setup-added = Enchère ajoutée : { $bid }.
setup-undo = Annuler
setup-how = Règle la quantité, puis touche une valeur.
setup-analyse = Analyser
setup-check = Vérifie, puis touche « Analyser ».

## What may be typed. Without accents, “de” is also “dé”, and “a” is also “à”.

typed-number =
    { $n ->
        [1] un, une
        [2] deux, une paire de
        [21] vingt et un, vingt et une
       *[other] { spelt }
    }
typed-times = x, fois
typed-plural = s
typed-pairs = yes
typed-face =
    { $face ->
        [1] un, as, paco, pacos, étoile, étoiles
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
       *[6] six
    }
typed-die =
    { $face ->
        [1] as, paco, étoile
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
       *[6] six
    }
typed-article = un autre, une autre
typed-seats =
    { $n ->
        [2] duel, tête-à-tête, face-à-face
        [3] partie à trois
        [4] partie à quatre
        [5] partie à cinq
       *[6] partie à six
    }
typed-zhai = zhai, en zhai
typed-fei = fei
typed-everyday = bluff
typed-rules =
    { $preset ->
        [wild-ones] as jokers, as joker, les as sont jokers
        [spot-on] pile-poil
        [dudo] dudo, perudo
        [perudo] perudo officiel
        [bluff] bluff
        [dahua] dés chinois
        [liars-bar] liars bar
       *[pub] pub
    }
typed-call =
    { $call ->
        [liar] menteur, menteuse, tu mens, dudo
        [spot-on] pile, pile-poil
        [calza] calza
        [double] double
       *[pass] passe, passer, a passé
    }
typed-word =
    { $kind ->
        [ordinary] le, la, les, du, au, aux, en, est, était, sont, c’est, il y a, on, nous, on joue, ce, cette, ça, que, quoi, quel, faire, fais, je fais quoi, que faire, mon, ma, dois-je, faut-il, avec, pour, sur, dans, ou, donc, alors, encore, il reste, maintenant, à moi, mon tour, tour, manche, partie, règle, règles, meilleur, coup, gobelet, contester, surenchérir, monter, dés menteurs
        [and] et, puis, ensuite
        [self] je, moi, il me, tu, toi
        [rival] mon adversaire, l’adversaire, l’autre, le joueur avant moi, la joueuse avant moi, le joueur précédent, la joueuse précédente, le joueur d’avant, le précédent, celui d’avant, celle d’avant
        [hand] j’ai, j’avais, j’ai eu, j’ai tiré, j’ai lancé, tu as, main, ma main, mes dés, mes dés sont, tes dés, j’ai fait
        [has] a, avait, reste
        [said] dit, dis, a dit, annonce, annonces, a annoncé, mise, a misé, ouvre, ouvre à, a ouvert à, monte à, est monté à, surenchérit, surenchérit à, a surenchéri, a surenchéri à, relance, relance à, a relancé à, parie, a parié
        [mine] j’ai dit, j’annonce, j’ai annoncé, j’ai misé, j’ouvre à, j’ai ouvert à, tu as dit
        [called] conteste, a contesté, doute
        [standing] enchère, l’enchère est, l’enchère est de, l’enchère est à, l’enchère était, l’annonce est, l’annonce est de, dernière annonce, dernière enchère, la dernière enchère est, on est à, on en est à, on m’annonce, on me dit
        [bids] enchères, les enchères, les enchères sont, annonces précédentes
        [dice] dé, dés
        [counts] gobelets, nombres de dés
        [lives] vie, vies
        [each] chacun, chacune, par joueur
        [total] total, au total, en tout, en jeu, sur la table
        [players] joueur, joueurs, joueuses, personnes, on est, nous sommes, nous étions, on joue à
        [opponents] adversaire, adversaires, autres, autres joueurs, amis
       *[palifico] palifico
    }

## Why a typed position has to be checked

unclear-word = « { $word } » n’a pas été compris.
unclear-who = Qui a annoncé quoi ?
unclear-counts = Qui a combien de dés ?
unclear-lives = Qui a combien de vies ?
unclear-hand = Quels sont tes dés ?

## Why a position is impossible

no-long = { $most } caractères au maximum.
no-bid = « { $word } » n’est pas une enchère, comme 4x5 ou quatre 5.
no-parts = Écris-la ainsi : { setup-placeholder }.
no-opponents = « { $names } » ne convient pas. Donne un niveau, ou un par joueur : easy,hard.
no-seats = Une table compte deux à six joueurs, pas { $n }.
no-hand = Ajoute d’abord tes dés.
no-empty-cup = Omets les joueurs sans dés.
no-full-hand =
    { $n ->
        [1] Ces règles permettent un dé chacun, pas { $count }.
       *[other] Ces règles permettent { $n } dés chacun, pas { $count }.
    }
no-hand-size =
    { $n ->
        [one] Tu as indiqué { $n } dé, mais tu en as { $count }.
       *[other] Tu as indiqué { $n } dés, mais tu en as { $count }.
    }
no-lives-rules = Ces règles n’ont pas de vies.
no-lives-seats = Indique les vies de chacun des { $n } joueurs.
no-lives-left = Omets les joueurs sans vies.
no-full-lives = Ces règles permettent { lives } chacun, pas { $count }.
no-lost-dice =
    { $n ->
        [one] Avec des vies, chacun garde son dé.
       *[other] Avec des vies, chacun garde { $n } dés.
    }
no-zhai = Ces règles n’ont pas de zhai.
no-face = Un dé n’a pas de { $face }.
no-palifico-rules = Ces règles n’ont pas de manche palifico.
no-palifico-table = Le palifico exige au moins trois joueurs, dont un à un seul dé.
no-quantity = Annonce de 1 à { $total } dés, pas { $n }.
no-out-of-turn = Hors tour, on ne peut que contester ou passer.
no-liar-out-of-turn = Hors tour, on ne peut que tenter le compte exact ou passer.
no-low-opening = « { CAPITAL($bid) } » est trop bas pour ouvrir. Essaie { $least }.
no-open-ones = On ne peut pas ouvrir aux as.
no-palifico-face = « { CAPITAL($bid) } » ne peut pas suivre « { $standing } » : le palifico bloque la valeur.
no-palifico-open = « { CAPITAL($bid) } » ne peut pas suivre « { $standing } » : seul un joueur à un dé, qui n’a pas ouvert, peut changer de valeur.
no-fei = « { CAPITAL($bid) } » ne peut pas suivre « { $standing } » : il faut le double pour sortir du zhai.
no-lower = « { CAPITAL($bid) } » ne bat pas « { $standing } ». Sur les { face-plural }, il faut au moins { $least }.
no-top = « { CAPITAL($bid) } » ne bat pas « { $standing } », et aucune enchère sur les { face-plural } n’y arrive.
no-opening-call = Rien à contester pour l’instant.
no-pass = À son tour, on ne peut pas passer.
no-such-call = Ces règles n’ont pas de « { $call } »
no-calza = Pas de « Calza ! » en palifico, ni à deux joueurs.
no-ended = « { $call } » termine la manche.
