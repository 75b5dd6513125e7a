line =
    { $character ->
        [easy]
            { $occasion ->
                [hello]
                    { $number ->
                        [0] Ressort à bloc !
                       *[1] Le gobelet, c’est quel sens ?
                    }
                [jump]
                    { $number ->
                        [0] Youpiii !
                       *[1] Oups, mon ressort a sauté.
                    }
                [won]
                    { $number ->
                        [0] C’était bien, ça ?
                        [1] C’est moi qui gagne !
                        [2] Ding ding !
                       *[3] Encore, encore !
                    }
                [lost]
                    { $number ->
                        [0] Boïng.
                        [1] Un ressort en moins.
                        [2] Je compte que jusqu’à six.
                       *[3] J’ai perdu un bout.
                    }
               *[out]
                    { $number ->
                        [0] Je… ra… len… tis…
                       *[1] Retour au coffre à jouets.
                    }
            }
        [medium]
            { $occasion ->
                [hello]
                    { $number ->
                        [0] Tout est bien huilé.
                       *[1] Allez, au boulot.
                    }
                [jump]
                    { $number ->
                        [0] Vitesse supérieure.
                       *[1] À toute vapeur.
                    }
                [won]
                    { $number ->
                        [0] Réglé comme une horloge.
                        [1] Mesuré deux fois.
                        [2] Ça s’emboîte bien.
                       *[3] Du travail bien fait.
                    }
                [lost]
                    { $number ->
                        [0] Une vis desserrée.
                        [1] Ça manque d’huile.
                        [2] Un cran a sauté.
                       *[3] Retour à l’établi.
                    }
               *[out]
                    { $number ->
                        [0] J’ai fini ma journée.
                       *[1] Fermé pour réparations.
                    }
            }
        [hard]
            { $occasion ->
                [hello]
                    { $number ->
                        [0] Assieds-toi. Lance.
                       *[1] Je ne cille pas.
                    }
                [jump]
                    { $number ->
                        [0] Ça va chauffer.
                       *[1] Plus lourd.
                    }
                [won]
                    { $number ->
                        [0] Tu plies avant moi.
                        [1] Un coup de marteau.
                        [2] Dur comme fer.
                       *[3] Ça grinçait, chez toi.
                    }
                [lost]
                    { $number ->
                        [0] Juste une bosse.
                        [1] Des étincelles. Sans plus.
                        [2] Ça me forge.
                       *[3] Frappe encore.
                    }
               *[out]
                    { $number ->
                        [0] La forge s’éteint.
                       *[1] Bien frappé.
                    }
            }
       *[master]
            { $occasion ->
                [hello]
                    { $number ->
                        [0] Et si nous calculions ?
                       *[1] Tout gobelet est une somme.
                    }
                [jump]
                    { $number ->
                        [0] Sautons quelques étapes.
                       *[1] Un théorème plus vaste.
                    }
                [won]
                    { $number ->
                        [0] Conforme au calcul.
                        [1] CQFD.
                        [2] Un résultat élégant.
                       *[3] Le hasard fut courtois.
                    }
                [lost]
                    { $number ->
                        [0] Dans la marge d’erreur.
                        [1] Une charmante anomalie.
                        [2] Je vais recalculer.
                       *[3] Improbable, et pourtant.
                    }
               *[out]
                    { $number ->
                        [0] Je reconnais mon erreur.
                       *[1] Ma preuve avait une faille.
                    }
            }
    }
