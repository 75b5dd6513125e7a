backup = Garder ou transférer tes résultats
about =
    { $setting ->
        [pace] Des adversaires et des animations.
        [sound] Cliquetis, chocs et verdicts.
        [chatter] Répliques et mimiques ne trahissent jamais les dés.
        [tips] Chaque règle, une fois. Désactive et réactive pour les revoir.
        [coach] En partie libre, l’indice montre le meilleur coup, et le résultat le mentionne.
       *[shortcuts] Comme L pour « Menteur ! » Entrée et les flèches marchent toujours.
    }
about-name = Tes amis voient ton nom et ton portrait.
language = Langue
language-by-model = Cette traduction a été faite par un modèle d’IA. Pour la corriger, préviens la personne qui gère ce site, ou consulte docs/languages.md dans les sources du jeu.
language-failed = Cette langue n’a pas pu être chargée : rien n’a changé. Vérifie ta connexion.
install-title = Jouer chaque jour
noticed = Ce que les habitués ont remarqué

## Backups

backup-title = Sauvegarde
backup-why = Tes résultats ne sont que dans ce navigateur. Safari les efface après une semaine d’absence, et une appli installée démarre vide.
backup-export = Faire une sauvegarde
backup-file = Créer un fichier
backup-code = Copier le code
backup-your-code = Ton code de sauvegarde
backup-import = En restaurer une
backup-merges = Restaurer n’efface jamais un résultat.
backup-choose = Choisir un fichier
backup-paste = Ou colle un code
backup-restore = Restaurer le code
backup-results =
    { $n ->
        [one] { $n } nouveau résultat restauré.
       *[other] { $n } nouveaux résultats restaurés.
    }
backup-games =
    { $n ->
        [one] { $n } partie en cours restaurée.
       *[other] { $n } parties en cours restaurées.
    }
backup-league =
    { $n ->
        [one] { $n } résultat restauré dans ta ligue.
       *[other] { $n } résultats restaurés dans ta ligue.
    }
backup-details = Pas de nouvelle partie, seulement des réglages ou des détails.
backup-nothing-new = Cette sauvegarde est déjà là.
backup-clash =
    { $fate ->
        [practice]
            { $side ->
                [here] { $game } : l’essai de la sauvegarde compte. Celui d’ici devient un entraînement.
               *[backup] { $game } : l’essai d’ici compte. Celui de la sauvegarde devient un entraînement.
            }
        [moved]
            { $side ->
                [here] { $game } : deux parties, toutes deux gardées. Ceci ouvre celle d’ici.
               *[backup] { $game } : deux parties, toutes deux gardées. Ceci ouvre celle de la sauvegarde.
            }
        [finished]
            { $side ->
                [here] { $game } : partie désormais finie, comme dans la sauvegarde.
               *[backup] { $game } : partie déjà finie ici.
            }
        [revised]
            { $side ->
                [here] { $game } : le résultat plus récent de la sauvegarde remplace celui d’ici.
               *[backup] { $game } : le résultat d’ici, plus récent, reste.
            }
       *[gave-way]
            { $side ->
                [here] { $game } : la partie de la sauvegarde remplace celle d’ici, non jouée.
               *[backup] { $game } : la partie de la sauvegarde n’était pas jouée, donc celle-ci reste.
            }
    }
backup-partly = Restauration partielle. Rien n’est perdu ici.
backup-unchanged = Rien n’a changé.
backup-refused =
    { $cause ->
        [empty] C’est vide.
        [not-ours] Ce n’est pas une sauvegarde des Dés menteurs.
        [cut-short] Cette sauvegarde est tronquée.
        [damaged] Cette sauvegarde est abîmée.
        [illegal] Cette sauvegarde contient un coup impossible.
        [newer] Cette sauvegarde exige une version plus récente. Mets le jeu à jour.
        [too-large] C’est trop gros : une sauvegarde fait au plus { $megabytes } Mo.
       *[no-room] Le stockage de ce navigateur est trop plein, ou bloqué.
    }
