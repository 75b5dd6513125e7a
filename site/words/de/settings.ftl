backup = Ergebnisse sichern oder mitnehmen
about =
    { $setting ->
        [pace] Für Gegner und Animationen.
        [sound] Würfel, Becher und Signaltöne.
        [chatter] Sprüche und Mienen verraten nie Würfel.
        [tips] Jede Regel einmal. Aus und wieder an startet neu.
        [coach] Im freien Spiel zeigen Tipps den besten Zug. Die Partie wird dann markiert.
       *[shortcuts] Etwa A für Anzweifeln. Enter und Pfeiltasten gehen immer.
    }
about-name = Freunde sehen deinen Namen und dein Bild.
language = Sprache
language-by-model = Diese Übersetzung stammt von einem KI-Modell. Fehler kannst du den Betreibern dieser Website melden oder selbst beheben: siehe docs/languages.md im Quellcode des Spiels.
language-failed = Die Sprache ließ sich nicht laden, also bleibt alles, wie es war. Prüfe deine Verbindung.
install-title = Jeden Tag spielen
noticed = Was den Stammgästen auffällt

## Backups

backup-title = Backup
backup-why = Deine Ergebnisse liegen nur in diesem Browser. Safari löscht sie nach einer Woche Pause, und eine installierte App startet leer.
backup-export = Backup erstellen
backup-file = Datei speichern
backup-code = Code kopieren
backup-your-code = Dein Backup-Code
backup-import = Backup laden
backup-merges = Dabei geht nie ein Ergebnis verloren.
backup-choose = Datei wählen
backup-paste = Oder Code einfügen
backup-restore = Code laden
backup-results =
    { $n ->
        [one] { $n } neues Ergebnis geladen.
       *[other] { $n } neue Ergebnisse geladen.
    }
backup-games =
    { $n ->
        [one] { $n } laufende Partie geladen.
       *[other] { $n } laufende Partien geladen.
    }
backup-league =
    { $n ->
        [one] { $n } Ergebnis in deine Liga geladen.
       *[other] { $n } Ergebnisse in deine Liga geladen.
    }
backup-details = Keine neuen Partien, nur Einstellungen oder Details.
backup-nothing-new = Dieses Backup ist schon da.
backup-clash =
    { $fate ->
        [practice]
            { $side ->
                [here] { $game }: Der Versuch aus dem Backup zählt. Der von hier bleibt als Training.
               *[backup] { $game }: Der Versuch von hier zählt. Der aus dem Backup bleibt als Training.
            }
        [moved]
            { $side ->
                [here] { $game }: zwei Partien, beide bleiben. Das öffnet die von hier.
               *[backup] { $game }: zwei Partien, beide bleiben. Das öffnet die aus dem Backup.
            }
        [finished]
            { $side ->
                [here] { $game } ist jetzt beendet, wie im Backup.
               *[backup] { $game } ist hier schon beendet.
            }
        [revised]
            { $side ->
                [here] { $game }: Das spätere Ergebnis aus dem Backup ersetzt das von hier.
               *[backup] { $game }: Das spätere Ergebnis von hier bleibt.
            }
       *[gave-way]
            { $side ->
                [here] { $game }: Die Partie aus dem Backup ersetzt die ungespielte von hier.
               *[backup] { $game }: Die Partie im Backup war ungespielt, also bleibt diese.
            }
    }
backup-partly = Nur ein Teil wurde geladen. Hier geht nichts verloren.
backup-unchanged = Nichts wurde geändert.
backup-refused =
    { $cause ->
        [empty] Das ist leer.
        [not-ours] Das ist kein Lügenwürfel-Backup.
        [cut-short] Das Backup ist abgeschnitten.
        [damaged] Das Backup ist beschädigt.
        [illegal] Das Backup enthält einen unmöglichen Zug.
        [newer] Das Backup braucht eine neuere Version. Aktualisiere das Spiel.
        [too-large] Das ist zu groß: Ein Backup hat höchstens { $megabytes } MB.
       *[no-room] Der Speicher dieses Browsers ist zu voll oder gesperrt.
    }
