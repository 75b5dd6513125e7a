line =
    { $character ->
        [easy]
            { $occasion ->
                [hello]
                    { $number ->
                        [0] Frisch aufgezogen!
                       *[1] Wo ist beim Becher oben?
                    }
                [jump]
                    { $number ->
                        [0] Huiii!
                       *[1] Hups, Feder verrutscht.
                    }
                [won]
                    { $number ->
                        [0] War das gut?
                        [1] Hab gewinnt!
                        [2] Klingeling!
                       *[3] Noch mal, noch mal!
                    }
                [lost]
                    { $number ->
                        [0] Boing.
                        [1] Da hüpft eine Feder.
                        [2] Ich kann nur bis sechs.
                       *[3] Da ist was abgefallen.
                    }
               *[out]
                    { $number ->
                        [0] Ich … werde … müde …
                       *[1] Ab in die Spielzeugkiste.
                    }
            }
        [medium]
            { $occasion ->
                [hello]
                    { $number ->
                        [0] Geölt und startklar.
                       *[1] Schichtbeginn.
                    }
                [jump]
                    { $number ->
                        [0] Einen Gang höher.
                       *[1] Volldampf.
                    }
                [won]
                    { $number ->
                        [0] Läuft wie geschmiert.
                        [1] Zweimal nachgemessen.
                        [2] Passt, wackelt, hat Luft.
                       *[3] Solides Handwerk.
                    }
                [lost]
                    { $number ->
                        [0] Schraube locker.
                        [1] Da fehlt Öl.
                        [2] Sand im Getriebe.
                       *[3] Zurück an die Werkbank.
                    }
               *[out]
                    { $number ->
                        [0] Ich stemple aus.
                       *[1] Wegen Reparatur zu.
                    }
            }
        [hard]
            { $occasion ->
                [hello]
                    { $number ->
                        [0] Setzen. Würfeln.
                       *[1] Ich blinzle nicht.
                    }
                [jump]
                    { $number ->
                        [0] Spür die Glut.
                       *[1] Schwerer.
                    }
                [won]
                    { $number ->
                        [0] Du biegst dich zuerst.
                        [1] Plattgehämmert.
                        [2] Kaltes Eisen.
                       *[3] Ich hörte dich knirschen.
                    }
                [lost]
                    { $number ->
                        [0] Nur eine Delle.
                        [1] Funken. Mehr nicht.
                        [2] Das härtet mich.
                       *[3] Schlag noch mal zu.
                    }
               *[out]
                    { $number ->
                        [0] Die Esse wird kalt.
                       *[1] Guter Schlag.
                    }
            }
       *[master]
            { $occasion ->
                [hello]
                    { $number ->
                        [0] Wollen wir rechnen?
                       *[1] Jeder Becher eine Summe.
                    }
                [jump]
                    { $number ->
                        [0] Kürzen wir ab.
                       *[1] Ein stärkerer Satz.
                    }
                [won]
                    { $number ->
                        [0] Wie berechnet.
                        [1] Was zu beweisen war.
                        [2] Ein elegantes Ergebnis.
                       *[3] Der Zufall war höflich.
                    }
                [lost]
                    { $number ->
                        [0] Innerhalb der Toleranz.
                        [1] Ein reizender Ausreißer.
                        [2] Ich rechne nach.
                       *[3] Unwahrscheinlich, aber wahr.
                    }
               *[out]
                    { $number ->
                        [0] Ich bin widerlegt.
                       *[1] Mein Beweis hatte Lücken.
                    }
            }
    }
