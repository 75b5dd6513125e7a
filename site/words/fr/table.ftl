round-against = { $round } · { $level }
felt-seats = Autres joueurs
felt-bids = Enchères de la manche
felt-total = { $total } dés en jeu
felt-wild = Les { one-plural } sont jokers
felt-zhai = Zhai : pas de joker
felt-fei = Fei : as jokers à nouveau
felt-double = Les as annoncés valent double
felt-plain = Pas de joker
felt-palifico = Palifico : valeur bloquée
felt-palifico-open = Palifico : valeur libre pour les autres à un dé
felt-opens =
    { PERSON($name) ->
        [you] Tu ouvres
       *[other] { $name } ouvre
    }
felt-by =
    { PERSON($name) ->
        [you] Tu annonces
       *[other] { $name } annonce
    }
felt-bid-was =
    { PERSON($name) ->
        [you] Tu as dit
       *[other] { $name } a dit
    }
felt-dice =
    { $n ->
        [one] { $n } dé
       *[other] { $n } dés
    }
felt-hand =
    { PERSON($name) ->
        [you] Tes dés : { DICE($dice) }
       *[other] Dés { of-name } : { DICE($dice) }
    }
felt-change =
    { $change ->
        [-5] −5
        [-4] −4
        [-3] −3
        [-2] −2
        [-1] −1
       *[1] +1
    }
controls-faces = Valeur à annoncer
controls-face = Les { face-plural }
controls-zhai = Zhai
controls-zhai-about = Zhai : les as ne sont pas jokers
controls-quantity = Quantité
controls-fewer = Un de moins
controls-more = Un de plus
controls-bid = Annoncer { $bid }
controls-wait = Annoncer
controls-no-bid = Annoncer : rien de plus haut
controls-asked = Hors tour : contester ou passer ?
exact-call =
    { $call ->
        [spot-on] Pile
       *[other] Calza
    }
controls-asked-exact = Hors tour : { exact-call } ou passer ?
controls-hint = Indice
controls-next = Manche suivante
controls-result = Voir le résultat
controls-mute = Couper le son
controls-read = Lire la table à voix haute
letters =
    { $control ->
        [liar] L
        [zhai] Z
        [exact] S ou C
        [double] D
        [pass] P
        [hint] I
        [next] N
        [read] T
       *[mute] M
    }
handover-give = Passe l’appareil à { FORM($name, emploi: "phrase") }
handover-give-note = Les autres, ne regardez pas.
handover-ask = { $name }, tu contestes { $bid } ?
handover-ask-exact = { $name }, { exact-call } sur { $bid } ?
handover-ask-note = Pour contester, regarde d’abord tes dés.
handover-pass = Je passe
handover-show = Voir mes dés
handover-hide = Cacher mes dés
handover-hide-short = Cacher
log-title = Historique
log-void =
    { PERSON($names) ->
        [you] On relance les dés sans toi.
       *[other] On relance les dés sans { $names }.
    }
turn-yours = À toi.
turn-call = Contester ou passer ?
turn-exact = { exact-call } ou passer ?
move-bid =
    { PERSON($name) ->
        [you] Tu annonces { $action }.
       *[other] { $name } annonce { $action }.
    }
move-call =
    { PERSON($name) ->
        [you] Tu dis « { $action } »
       *[other] { $name } dit « { $action } »
    }
move-pass =
    { PERSON($name) ->
        [you] Tu passes.
       *[other] { $name } passe.
    }
round-begins = Manche { $number }, { $total } dés.
round-palifico = Palifico : les as ne sont pas jokers, et la valeur ne peut pas changer.
round-palifico-open = Palifico : les as ne sont pas jokers. Seul un joueur à un dé, qui n’a pas ouvert, peut changer de valeur.
round-opens =
    { PERSON($name) ->
        [you] Tu ouvres.
       *[other] { $name } ouvre.
    }
read-company = À la table : { $company }.
read-hand = Tu as { DICE($dice) }.
read-turn =
    { PERSON($name) ->
        [you] C’est à toi.
       *[other] Au tour { of-name }.
    }
read-standing = L’enchère à battre est { $bid } ({ $name }).
read-total = { $total } dés sont en jeu.
read-count =
    { PERSON($name) ->
        [you] Tu en as { $n }.
       *[other] { $name } en a { $n }.
    }
read-lives =
    { PERSON($name) ->
        [you] Tu as { lives }.
       *[other] { $name } a { lives }.
    }
count-none = Il n’y a pas { of-faces }.
count-plain = Il y a { $found }.
count-one-wild =
    { $n ->
        [one] Il y a { $found } : { a-one } joker.
       *[other] Il y a { $found }, dont un joker.
    }
count-wild = Il y a { $found }, dont { SPELL($wilds) } jokers.
count-wilds =
    { $n ->
        [one] { CAPITAL(a-one) } joker compte comme un { $face }.
       *[other] { CAPITAL(SPELL($n)) } { one-plural } jokers comptent comme des { face-plural }.
    }
count-palifico = Palifico : les as ne sont pas jokers.
count-zhai = Zhai : les as ne sont pas jokers.
ruling-short = Total { $count } : il en manque { $n }
ruling-over = Total { $count } : { $n } de plus
ruling =
    { $kind ->
        [liar]
            { $outcome ->
                [right] Total { $count } : enchère fausse
               *[wrong] Total { $count } : enchère vraie
            }
       *[exact]
            { $outcome ->
                [right] Total { $count } : compte exact
               *[wrong] Total { $count } : pas exact
            }
    }
verdict-right =
    { PERSON($name) ->
        [you] Tu avais raison.
       *[other] { $name } avait raison.
    }
verdict-wrong =
    { PERSON($name) ->
        [you] Tu avais tort.
       *[other] { $name } avait tort.
    }
loss =
    { $stake ->
        [lives]
            { $n ->
                [one] une vie
               *[other] { SPELL($n) } vies
            }
       *[dice]
            { $n ->
                [one] un dé
               *[other] { SPELL($n) } dés
            }
    }
last-loss =
    { $stake ->
        [lives]
            { $n ->
                [one] ta dernière vie
               *[other] tes { SPELL($n) } dernières vies
            }
       *[dice]
            { $n ->
                [one] ton dernier dé
               *[other] tes { SPELL($n) } derniers dés
            }
    }
verdict-loses =
    { PERSON($name) ->
        [you] Tu perds { loss }.
       *[other] { $name } perd { loss }.
    }
verdict-all-lose =
    { $stake ->
        [lives] Tous les autres perdent une vie.
       *[dice] Tous les autres perdent un dé.
    }
verdict-all-but =
    { PERSON($name) ->
        [you] Chacun perd un dé, sauf toi.
       *[other] Chacun perd un dé, sauf { $name }.
    }
verdict-gains =
    { PERSON($name) ->
        [you] Tu récupères un dé.
       *[other] { $name } récupère un dé.
    }
verdict-full =
    { PERSON($name) ->
        [you] Tu n’as aucun dé à récupérer.
       *[other] { $name } n’a aucun dé à récupérer.
    }
verdict-outs = C’est fini pour { FORM($names, emploi: "phrase") }.
verdict-out =
    { PERSON($name) ->
        [you] Tu perds { last-loss }.
       *[other]
            { $stake ->
                [lives] { $name } n’a plus de vies.
               *[dice] { $name } n’a plus de dés.
            }
    }
tip-open = Annonce combien des { $total } dés montrent une même valeur.
tip-bid = L’enchère : au moins { $bid } parmi les { $total } dés.
tip-raise = Annonce plus de dés ou une valeur plus haute. Le bouton − s’arrête au minimum.
tip-raise-palifico = Annonce plus de dés. Le bouton − s’arrête au minimum.
tip-wild = Les { one-plural } sont jokers et comptent pour toute valeur.
tip-wild-zhai = Les as sont jokers et comptent pour toute valeur, sauf en zhai.
tip-liar =
    { $stake ->
        [lives] Ou dis « Menteur ! » Qui a tort perd une vie.
        [difference] Ou dis « Menteur ! » Qui a tort perd l’écart.
       *[dice] Ou dis « Menteur ! » Qui a tort perd un dé.
    }
tip-ones-double = Les as annoncés valent double : « { $bid } » bat « { $before } ».
tip-ones-high = Les as dépassent les 6 : « { $bid } » bat « { $before } ».
tip-from-ones = Les as valent double : annonce plus d’as, ou { SPELL($n) } dés d’une autre valeur.
tip-spot-on =
    { $stake ->
        [lives] « Pile ! » : si le compte est exact, les autres perdent une vie.
       *[dice] « Pile ! » : si le compte est exact, les autres perdent un dé.
    }
tip-calza = « Calza ! » : si le compte est exact, tu récupères un dé.
tip-call =
    { $stake ->
        [lives] « Menteur ! » lève les gobelets. Le dernier en vie gagne.
       *[dice] « Menteur ! » lève les gobelets. Le dernier à avoir des dés gagne.
    }
tip-stop = Sans conseils
differs-about = Ce qui change avec ces règles
differs-spoken = { $rules }, ce qui change :
differs-close = Compris
differs =
    { $topic ->
        [ones-plain] Pas de joker : un as n’est qu’un as.
        [ones-stars] Les étoiles sont jokers. Elles ont leurs cases sur la piste : deux étoiles se placent entre trois et quatre dés d’une autre valeur.
        [ones-zhai] Les as sont jokers, sauf en zhai. Pour passer en zhai, annonce au moins autant de dés ; pour en sortir (fei), le double. Une enchère d’as est toujours zhai, et bat les 6.
        [loss-difference] Qui a tort perd l’écart, en dés. Si l’enchère est exacte, chacun en perd un, sauf son auteur.
        [lives] Tu gardes tes dés, et tu as { lives }. Qui a tort en perd une.
        [double-yes] « Double ! » (劈) conteste en doublant l’enjeu.
        [anyone-calls-exact] Chacun peut dire « { exact-call } », même hors tour. Seul le joueur suivant peut dire « Menteur ! »
       *[palifico-open] En palifico, un joueur à un seul dé peut changer de valeur, sauf s’il a ouvert.
    }
hint-standing = Chances d’au moins { $bid }
hint-yours = Si tu annonces { $bid }
hint-exact = Compte exact : { $chance }
hint-double = Si c’est vrai, « Double ! » te coûte { $yours }. Sinon, l’auteur de l’enchère perd { $theirs }.
hint-average = Dés perdus en moyenne sur « Menteur ! » : { NUMBER($yours, minimumFractionDigits: 1) } pour toi, { NUMBER($theirs, minimumFractionDigits: 1) } pour l’autre.
hint-held =
    { $outlook ->
        [enough] Tu en as { $held } : ça suffit.
        [needed] Tu en as { $held }, il en faut { $n } sur { hidden-dice }.
       *[impossible] Tu en as { $held }, et il n’y a que { hidden-dice }.
    }
hidden-dice =
    { $hidden ->
        [one] { $hidden } caché
       *[other] { $hidden } cachés
    }
hint-spoken = { $claim } : { $chance }. { $reason }
hint-spoken-exact = { $claim } : { $chance }. { $reason } { $exact }.
coach-name = Coach
coach-why = Pourquoi ?
noted-said = { $name } : « { $remark } »

## Friends on the same dice, at a reveal

friends-by-now = Dans leur partie
friend-out = hors jeu
friend-won = a gagné
friends-others =
    { $n ->
        [one] { $n } autre
       *[other] { $n } autres
    }
friends-about = environ { $dice }
friend-spoken = { $name } : { $had }
friends-spoken = À ce stade, { $friends }.

## Replays

replay-view = Dés à montrer
replay-all = Tous les dés
replay-seat =
    { PERSON($name) ->
        [you] Vu par toi
       *[other] Vu par { $name }
    }
replay-next = À suivre : { $move }
replay-saw = { $name } voyait { DICE($dice) }, les nombres de dés et les enchères.
replay-saw-past = { $name } voyait { DICE($dice) }, les enchères et les manches passées.
replay-choosing = Probabilité de choisir :
replay-back = Reculer
replay-forward = Avancer
replay-last-call = Contestation précédente
replay-next-call = Contestation suivante
replay-prove = Preuve
proof-question = L’ordinateur triche-t-il ?
proof-answer = Non. Il ne voit jamais un dé caché.
proof-handed = L’ordinateur voit ses dés, le nombre de dés de chacun et les enchères de la manche.
proof-reads = Maître apprend aussi des gobelets levés dans cette partie, puis oublie.
proof-learns =
    { $n ->
        [one] { $names } apprend aussi des gobelets levés dans cette partie.
       *[other] { $names } apprennent aussi des gobelets levés dans cette partie.
    }
proof-remembers =
    { $n ->
        [one] { $names } apprend aussi des gobelets levés, parties passées comprises.
       *[other] { $names } apprennent aussi des gobelets levés, parties passées comprises.
    }
proof-swayed = Sans ces manches, le plus probable était « { $option } », à { $chance }.
replay-dice = Vérifier les dés
proof-seed = Cette graine a fixé tous les dés d’avance :
proof-formula = Un dé vient du SHA-256 de « liarsdice/seed/round/seat/slot », places et dés étant comptés à partir de 0 :
proof-worked = Son reste modulo 6, plus 1, donne le dé : { $die }.
proof-live-question = Pouvait-on truquer les dés ?
proof-live-answer = Non. Chaque gobelet mêle les secrets de tous les appareils. Celui-ci a vérifié chaque gobelet et chaque coup.
proof-live-shared = Pas à la table : chaque appareil y a vérifié chaque gobelet. Eux seuls savent que les secrets étaient fixés d’avance.
proof-live-commitment =
    { PERSON($name) ->
        [you] Avant la partie, tu as donné le bout d’une chaîne de hachage :
       *[other] Avant la partie, { $name } a donné le bout d’une chaîne de hachage :
    }
proof-live-link = Cette contestation a révélé le maillon { $n }. La première moitié du SHA-256 de la deuxième ligne est le maillon précédent :
proof-live-mix = Les maillons précédents de tous sont mêlés, donc nul ne connaissait ses dés d’avance :
proof-live-formula = Un dé vient du SHA-256 du mélange, du maillon, de la place et du numéro du dé, à partir de 0 :
