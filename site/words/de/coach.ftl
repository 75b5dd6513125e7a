advice = Bester Zug: { $action } (Siegchance etwa { $chance })

## The card that sets two moves side by side

reasons-hand = Deine Würfel: { DICE($dice) }
reasons-hidden = Deine Würfel, dazu { $n } verdeckt
reasons-hidden-lives =
    { $others ->
        [one] Deine Würfel, dazu { $hidden } verdeckt. Du hast { lives }, dein Gegenüber { $others }.
       *[other] Deine Würfel, dazu { $hidden } verdeckt. Du hast { lives }, die anderen { $others }.
    }
reasons-against = gegen { $opponents }
reasons-sound = solides Spiel
reasons-about = { $bid }
reasons-about-exact = genau { $bid }
reasons-percent = { PERCENT(NUMBER($percent, minimumFractionDigits: 1)) }
reasons-role-yours = Dein Zug

## The reasons. A move in quotes is singular, and takes no case.

better = „{ CAPITAL($better) }“
worse = „{ CAPITAL($worse) }“
why-forced = „{ CAPITAL($move) }“ ist der einzige Zug.
why-close = „{ CAPITAL($move) }“ und „{ CAPITAL($other) }“ sind fast gleich gut.
cost =
    { $cost ->
        [die] einen Würfel
        [life] ein Leben
        [dice] Würfel
       *[lives] Leben
    }
why-reason =
    { $why ->
        [cornered]
            { $form ->
               *[any] Selbst der sicherste Zug kostet in { $ours } der Fälle { cost }.
            }
        [likelier]
            { $form ->
               *[any] { better } stimmt eher als { worse }: { $ours } gegen { $theirs }.
            }
        [seldom-called]
            { $form ->
               *[any] { better } wird seltener angezweifelt als { worse }: { $ours } gegen { $theirs }.
            }
        [unpinned]
            { $form ->
               *[any] Auf { worse } folgt öfter ein richtiges „{ $exact }“ als auf { better }: { $theirs } gegen { $ours }.
            }
        [safer]
            { $form ->
                [impossible] Deine Würfel schließen { FORM($standing, case: "accusative") } aus, also kann { better } nicht scheitern. { worse } schon.
                [certain] Du hast selbst { FORM($standing, case: "accusative") }, also muss { worse } scheitern. { better } hat eine Chance.
                [cornered] { better } kostet seltener { cost } als { worse }: { $ours } gegen { $theirs }.
                [bid-bid] { better } kostet seltener sofort { cost } als { worse }: { $ours } gegen { $theirs }.
                [bid-liar] { worse } scheitert zu { $theirs }. { better } ist sicherer und stimmt zu { $holds }.
                [bluff-liar] { worse } scheitert zu { $theirs }, aber { better } fliegt nur zu { $ours } auf.
                [bid-exact] { worse } braucht exakt { FORM($standing, case: "accusative") } und scheitert öfter als { better }: { $theirs } gegen { $ours }.
                [liar-bid] { better } kostet seltener { cost } als { worse }: { $ours } gegen { $theirs }.
                [liar-exact] { worse } braucht exakt { FORM($standing, case: "accusative") } und scheitert zu { $theirs }, „Anzweifeln“ zu { $ours }.
                [exact-bid] { better } kostet seltener { cost } als { worse }: { $ours } gegen { $theirs }.
                [exact-liar] Das Gebot stimmt zu { $right } exakt, also ist { better } besser als „Anzweifeln“.
                [pass-liar] { worse } scheitert zu { $theirs }. Passen kann nicht scheitern.
               *[pass-exact] { worse } scheitert zu { $theirs }. Passen kann nicht scheitern.
            }
        [tempts]
            { $form ->
               *[any] { better } wird öfter zu Unrecht angezweifelt als { worse }: { $ours } gegen { $theirs }.
            }
        [stays-away]
            { $form ->
               *[any] Nach { better } bist du seltener wieder dran als nach { worse }: { $ours } gegen { $theirs }.
            }
        [squeezes]
            { $form ->
                [any] { better } lässt den anderen weniger Luft als { worse }: Ihre sicherste Erhöhung stimmt zu { $ours } statt { $theirs }.
               *[none] Nach { better } kann niemand erhöhen. Nach { worse } bleibt eine Erhöhung, die zu { $theirs } stimmt.
            }
        [keeps-low]
            { $form ->
               *[any] { better } lässt dir später mehr Luft als { worse }: Die sicherste Erhöhung stimmt zu { $ours } statt { $theirs }.
            }
        [settles]
            { $form ->
               *[any] { better } scheitert zu { $ours }. Mit { worse } riskierst du { cost } oder eine schwierigere Lage: { $theirs }.
            }
        [seizes]
            { $form ->
               *[any] { better } ist zu { $ours } richtig. Passen verschenkt das.
            }
        [prize]
            { $form ->
                [spot-on] „Genau!“ kostet in { $right } der Fälle alle anderen { cost }.
                [calza] „Calza!“ holt in { $right } der Fälle einen Würfel zurück.
               *[any] Wenn es klappt, gewinnt { better } mehr Partien als { worse }: { $ours } gegen { $theirs }.
            }
        [target]
            { $form ->
                [next] { better } zielt besser: Verliert die Person nach dir { cost }, gewinnst du zu { $ours }. Trifft es die vor dir, zu { $theirs }.
               *[bidder] „Anzweifeln“ zielt besser: Verliert die Person vor dir { cost }, gewinnst du zu { $ours }. Trifft es die nach dir, zu { $theirs }.
            }
        [wins]
            { $form ->
               *[any] { better } gewinnt mehr Partien als { worse }: { $ours } gegen { $theirs }.
            }
       *[affordable]
            { $form ->
               *[any] Das Gebot stimmt seltener, fliegt aber nur zu { $ours } auf.
            }
    }
why-costs-less =
    { $stake ->
        [lives] Im Schnitt kostet dich { better } sofort weniger Leben als { worse }: { tolls }.
       *[dice] Im Schnitt kostet dich { better } sofort weniger Würfel als { worse }: { tolls }.
    }
why-takes-more =
    { $stake ->
        [lives] Im Schnitt nimmt { better } den anderen sofort mehr Leben ab als { worse }: { tolls }.
       *[dice] Im Schnitt nimmt { better } den anderen sofort mehr Würfel ab als { worse }: { tolls }.
    }
tolls = { NUMBER($toll, minimumFractionDigits: 2) } gegen { NUMBER($beside, minimumFractionDigits: 2) }
why-hides = { worse } verrät deine Würfel, { better } nicht.
why-bids =
    { $times ->
        [0] Niemand sonst hat { face-plural } geboten, also stimmt „{ CAPITAL($bid) }“ zu { $ours } statt { $theirs }.
       *[other] Nach den Geboten auf { face-plural } stimmt „{ CAPITAL($bid) }“ zu { $ours } statt { $theirs }.
    }
why-reading = Den Geboten nach stimmt „{ CAPITAL($bid) }“ zu { $read } statt { $plain }.
dice-towards =
    { $held ->
        [one] einen Würfel
       *[other] { SPELL($held) } Würfel
    }
why-held =
    { $fewer ->
        [0] Für { better } hast du { dice-towards }, für { worse } keinen.
        [one] Für { better } hast du { dice-towards }, für { worse } nur einen.
       *[other] Für { better } hast du { dice-towards }, für { worse } nur { SPELL($fewer) }.
    }
