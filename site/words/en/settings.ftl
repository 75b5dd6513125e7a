### Settings

backup = Keep or move your results
# $setting (str)
about =
    { $setting ->
        [pace] How long computer players and animations take.
        [sound] Rattles, thuds and verdicts.
        [chatter] Opponents’ remarks and expressions. They never depend on hidden dice.
        [tips] A line on each rule, the first time it comes up. Turn them off and on to see them all again.
        [coach] In free play, the hint also shows the best move. Using it marks the game as assisted.
       *[shortcuts] Letters and digits, such as L for Liar! Enter and the arrows always work.
    }
about-name = Friends see it on the results that you send, and at live tables.
install-title = Play every day
noticed = What the regulars have noticed

## Backups

backup-title = Backup
backup-why = Your results live only in this browser. Safari erases a site left unvisited for a week, and a game added to the home screen starts empty. A backup carries everything over.
backup-export = Take a backup
backup-file = Save a file
backup-code = Copy code
backup-your-code = Your backup code
backup-import = Restore one
backup-merges = Restoring adds to what is here, and never removes a result.
backup-choose = Choose a file
backup-paste = Or paste a code
backup-restore = Restore from the code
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
backup-details = There were no new games, but the backup filled in some settings or details.
backup-nothing-new = Everything in that backup is already here.
backup-clash =
    { $fate ->
        [practice]
            { $side ->
                [here] { $game }: the backup’s attempt is the one that counts. The one played here is kept as practice.
               *[backup] { $game }: the attempt played here is the one that counts. The backup’s is kept as practice.
            }
        [moved]
            { $side ->
                [here] { $game }: the backup had a different game, and both are kept. This opens the one played here.
               *[backup] { $game }: you had a different game here, and both are kept. This opens the backup’s.
            }
        [finished]
            { $side ->
                [here] { $game } was under way here. The backup has the same game played to its end, so it is now finished.
               *[backup] { $game } was under way in the backup. You have since finished it here.
            }
        [revised]
            { $side ->
                [here] { $game } did not end as was shown here. The backup’s later result replaces it.
               *[backup] { $game } did not end as the backup had it. The later result here stays.
            }
       *[gave-way]
            { $side ->
                [here] { $game }: you had not moved in the one here, so the backup’s took its place.
               *[backup] { $game }: nobody had moved in the backup’s, so the one here stays.
            }
    }
backup-partly = Only part of it was restored. Nothing that was here is lost.
backup-unchanged = Nothing was changed.
backup-refused =
    { $cause ->
        [empty] That is empty.
        [not-ours] That is not a Liar’s Dice backup.
        [cut-short] That backup is cut short: part of it is missing.
        [damaged] That backup is damaged.
        [illegal] That backup holds a move that could not have been made.
        [newer] That backup comes from a newer version. Update the game first.
        [too-large] That is too large: a backup is at most { $megabytes } MB.
       *[no-room] This browser’s storage is too full for that backup, or blocked.
    }
