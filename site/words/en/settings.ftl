### Settings

backup = Keep or move your results
# In [shortcuts], give the letter that `letters` in table.ftl does.
# $setting (str)
about =
    { $setting ->
        [pace] Of opponents and animations.
        [sound] Rattles, thuds and verdicts.
        [chatter] Remarks and expressions never give dice away.
        [tips] Each rule, once. Turn off and on to restart.
        [coach] Hints in free play show the best move, and mark the game.
       *[shortcuts] Such as L for Liar! Enter and arrows always work.
    }
about-name = Friends see your name and portrait.
language = Language
# Shown in every language but English.
language-by-model = An AI model made this translation. To correct it, tell whoever runs this site, or see docs/languages.md in the game’s source.
language-failed = That language could not be loaded, so nothing has changed. Check your connection.
install-title = Play every day
noticed = What the regulars have noticed

## Backups

backup-title = Backup
backup-why = Your results live only in this browser. Safari erases them after a week away, and an installed app starts empty.
backup-export = Take a backup
backup-file = Save a file
backup-code = Copy code
backup-your-code = Your backup code
backup-import = Restore one
backup-merges = Restoring never removes a result.
backup-choose = Choose a file
backup-paste = Or paste a code
backup-restore = Restore the code
backup-results =
    { $n ->
        [one] Restored { $n } new result.
       *[other] Restored { $n } new results.
    }
backup-games =
    { $n ->
        [one] Restored { $n } game under way.
       *[other] Restored { $n } games under way.
    }
backup-league =
    { $n ->
        [one] Restored { $n } result to your league.
       *[other] Restored { $n } results to your league.
    }
backup-details = No new games, only settings or details.
backup-nothing-new = That backup is already here.
# $game is a game’s title.
backup-clash =
    { $fate ->
        [practice]
            { $side ->
                [here] { $game }: the backup’s attempt counts. The one here is kept as practice.
               *[backup] { $game }: the attempt here counts. The backup’s is kept as practice.
            }
        [moved]
            { $side ->
                [here] { $game }: two games, both kept. This opens the one played here.
               *[backup] { $game }: two games, both kept. This opens the backup’s.
            }
        [finished]
            { $side ->
                [here] { $game } is now finished, as in the backup.
               *[backup] { $game } is already finished here.
            }
        [revised]
            { $side ->
                [here] { $game }: the backup’s later result replaces the one here.
               *[backup] { $game }: the later result here stays.
            }
       *[gave-way]
            { $side ->
                [here] { $game }: the backup’s replaces the unplayed one here.
               *[backup] { $game }: the backup’s was unplayed, so this one stays.
            }
    }
backup-partly = Only part was restored. Nothing here is lost.
backup-unchanged = Nothing was changed.
backup-refused =
    { $cause ->
        [empty] That is empty.
        [not-ours] That is not a Liar’s Dice backup.
        [cut-short] That backup is cut short.
        [damaged] That backup is damaged.
        [illegal] That backup holds an impossible move.
        [newer] That backup needs a newer version. Update the game.
        [too-large] That is too large: a backup is at most { $megabytes } MB.
       *[no-room] This browser’s storage is too full, or blocked.
    }
