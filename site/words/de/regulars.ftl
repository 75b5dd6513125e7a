line =
    { $character ->
        [finch]
            { $occasion ->
                [hello]
                    { $number ->
                        [0] Ich lüge nie. Ich werde rot.
                        [1] Darf man hier ehrlich sein?
                       *[2] Oma sagt: Sei ehrlich.
                    }
                [style]
                    { $number ->
                        [0] Ich hatte welche. Wie immer.
                        [1] Siehst du? Ich hatte sie.
                       *[2] Ich biete nur, was ich habe.
                    }
                [won]
                    { $number ->
                        [0] Huch, gewonnen?
                        [1] Langsam kann ich’s!
                        [2] Habt ihr das gesehen?
                       *[3] Ich zittere kaum noch.
                    }
                [caught]
                    { $number ->
                        [0] Sorry, das stimmte nicht.
                       *[1] War das jetzt unhöflich?
                    }
                [held]
                    { $number ->
                        [0] Die waren wirklich da!
                       *[1] Ehrlich währt am längsten.
                    }
                [lost]
                    { $number ->
                        [0] Ich hatte auf Glück gehofft.
                        [1] Gehört das so?
                        [2] Ich übe ja noch.
                       *[3] Bitte nicht Oma sagen.
                    }
                [out]
                    { $number ->
                       *[0] Danke für die Einladung.
                    }
               *[champion]
                    { $number ->
                       *[0] Wenn das Oma hört!
                    }
            }
        [mabel]
            { $occasion ->
                [hello]
                    { $number ->
                        [0] Ich glaub dir kein Wort.
                        [1] Erzähl mir keine Märchen.
                       *[2] Ich trau nicht mal Mutti.
                    }
                [style]
                    { $number ->
                        [0] Im Zweifel: Becher hoch.
                        [1] Nicht mit mir, Schätzchen.
                       *[2] Lieber zu früh als zu spät.
                    }
                [won]
                    { $number ->
                        [0] Vierzig Jahre am Tresen.
                        [1] Noch eins, Schätzchen?
                        [2] Kommt auf deinen Deckel.
                       *[3] Sauber gezapft.
                    }
                [caught]
                    { $number ->
                        [0] Erzähl das deinem Friseur.
                       *[1] Nur Schaum, das Gebot.
                    }
                [held]
                    { $number ->
                        [0] Voll bis zum Eichstrich.
                       *[1] Na los, zähl nach.
                    }
                [lost]
                    { $number ->
                        [0] Glaub ich trotzdem nicht.
                        [1] Die Becher guck ich mir an.
                        [2] Das beweist gar nichts.
                       *[3] Wer wackelt da am Tisch?
                    }
                [out]
                    { $number ->
                       *[0] So. Ich zähl die Löffel.
                    }
               *[champion]
                    { $number ->
                       *[0] Feierabend. Austrinken!
                    }
            }
        [otto]
            { $occasion ->
                [hello]
                    { $number ->
                        [0] Moin! Leinen los!
                        [1] Kleinkram ist für Landratten.
                       *[2] Ich biete in Sprüngen.
                    }
                [style]
                    { $number ->
                        [0] Butter bei die Fische!
                        [1] Große Welle voraus!
                       *[2] Kannst du schwimmen?
                    }
                [won]
                    { $number ->
                        [0] Immer schön Kurs halten.
                        [1] Feiner Fang.
                        [2] Sicher im Hafen.
                       *[3] Wind von achtern!
                    }
                [caught]
                    { $number ->
                        [0] Auf Grund gelaufen, wat?
                       *[1] Angebissen!
                    }
                [held]
                    { $number ->
                        [0] Wasserdicht, das Ding.
                       *[1] Der Kahn schwimmt!
                    }
                [lost]
                    { $number ->
                        [0] Alle Mann an die Pumpen!
                        [1] Hat aber schön geplatscht.
                        [2] Nur ’ne steife Brise.
                       *[3] Weniger Ballast, mehr Fahrt.
                    }
                [out]
                    { $number ->
                       *[0] Mit wehenden Fahnen! Blubb.
                    }
               *[champion]
                    { $number ->
                       *[0] Wer wagt, gewinnt. Ahoi!
                    }
            }
        [ines]
            { $occasion ->
                [hello]
                    { $number ->
                        [0] Segle vor. Ich folge.
                        [1] Jede Jagd kommt ins Logbuch.
                       *[2] Wähl deinen Kurs.
                    }
                [style]
                    { $number ->
                        [0] Dicht hinter dir.
                        [1] Nur ein Stückchen näher.
                       *[2] Immer in deinem Kielwasser.
                    }
                [won]
                    { $number ->
                        [0] An Bord befehle ich.
                        [1] Beute ist Beute.
                        [2] Da geht die Ladung baden!
                       *[3] Streich die Segel.
                    }
                [caught]
                    { $number ->
                        [0] Klar zum Entern.
                       *[1] Eine Länge zu weit gesegelt.
                    }
                [held]
                    { $number ->
                        [0] Mein Pulver war trocken.
                       *[1] Zu früh gewendet.
                    }
                [lost]
                    { $number ->
                        [0] Das merke ich mir.
                        [1] Das kommt ins Logbuch.
                        [2] Im Nebel entwischt.
                       *[3] Flieh nur. Ich habe Zeit.
                    }
                [out]
                    { $number ->
                       *[0] Jetzt kenne ich deine Segel.
                    }
               *[champion]
                    { $number ->
                       *[0] Erst lauern, dann entern.
                    }
            }
        [bram]
            { $occasion ->
                [hello]
                    { $number ->
                        [0] Mein erstes Gebot? Seriös.
                        [1] Ich führe über alle Buch.
                       *[2] Darf ich ein Angebot machen?
                    }
                [style]
                    { $number ->
                        [0] Man lese das Kleingedruckte.
                        [1] Mein Angebot war ungedeckt.
                       *[2] Leeres Konto, feiner Anzug.
                    }
                [won]
                    { $number ->
                        [0] Zahlen lügen nicht.
                        [1] Betrag dankend erhalten.
                        [2] Eine hübsche Dividende.
                       *[3] Wird gutgeschrieben.
                    }
                [caught]
                    { $number ->
                        [0] Bedaure, Konto überzogen.
                       *[1] Mangels Deckung abgelehnt.
                    }
                [held]
                    { $number ->
                        [0] Zufällig voll gedeckt.
                       *[1] Der Tresor war nicht leer.
                    }
                [lost]
                    { $number ->
                        [0] Ist verbucht.
                        [1] Rückzahlbar mit Zinsen.
                        [2] Das setze ich ab.
                       *[3] Der Markt ist kindisch.
                    }
                [out]
                    { $number ->
                       *[0] Die Bücher behalte ich.
                    }
               *[champion]
                    { $number ->
                       *[0] Stets gern zu Diensten.
                    }
            }
       *[zora]
            { $occasion ->
                [hello]
                    { $number ->
                        [0] Ich habe dich erwartet.
                        [1] Zeig mir, wie du spielst.
                       *[2] Spiel nur. Ich sehe zu.
                    }
                [style]
                    { $number ->
                        [0] Deute das, wenn du kannst.
                        [1] Jede Deutung ist anders.
                       *[2] Ich beginne. Du zeigst dich.
                    }
                [won]
                    { $number ->
                        [0] Wie vorhergesagt.
                        [1] Es stand im Kaffeesatz.
                        [2] Die Sterne sind pünktlich.
                       *[3] Das Schicksal hat Manieren.
                    }
                [caught]
                    { $number ->
                        [0] Ich lese dich, nicht Karten.
                       *[1] Die Becher widersprechen.
                    }
                [held]
                    { $number ->
                        [0] Zweifel hat seinen Preis.
                       *[1] Alles da, wie ich sagte.
                    }
                [lost]
                    { $number ->
                        [0] Interessant. Nur weiter.
                        [1] Eine günstige Lektion.
                        [2] So lerne ich mehr.
                       *[3] Ah. Verstehe.
                    }
                [out]
                    { $number ->
                       *[0] Ich habe genug gesehen.
                    }
               *[champion]
                    { $number ->
                       *[0] Die Sitzung ist beendet.
                    }
            }
    }
