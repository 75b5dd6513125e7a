backup = 备份或迁移成绩
about =
    { $setting ->
        [pace] 对手和动画的快慢。
        [sound] 摇骰、扣盅和输赢的音效。
        [chatter] 台词和表情绝不会泄露骰子。
        [tips] 每条规则讲一次。关了再开，可从头再讲。
        [coach] 自由对局中提示最佳一手，该局会加标记。
       *[shortcuts] 比如按K是“开”。回车和方向键始终可用。
    }
about-name = 朋友能看到你的昵称和头像。
language = 语言
language-by-model = 中文由AI模型翻译。发现错误，请告诉站长，或查看游戏源码中的docs/languages.md。
language-failed = 这种语言加载失败，设置没有改动。请检查网络。
install-title = 每天来一局
noticed = 常客看出了什么

## Backups

backup-title = 备份
backup-why = 你的成绩只存在这个浏览器里。一周不来，Safari就会清掉；新安装的应用里也是空的。
backup-export = 创建备份
backup-file = 保存为文件
backup-code = 复制备份码
backup-your-code = 你的备份码
backup-import = 恢复备份
backup-merges = 恢复不会删掉任何成绩。
backup-choose = 选择文件
backup-paste = 或粘贴备份码
backup-restore = 用备份码恢复
backup-results = 已恢复{ $n }条新成绩。
backup-games = 已恢复{ $n }局进行中的对局。
backup-league = 已恢复好友榜的{ $n }条成绩。
backup-details = 没有新对局，只有设置或其他信息。
backup-nothing-new = 这份备份的内容这里都有了。
backup-clash =
    { $fate ->
        [practice]
            { $side ->
                [here] { $game }：以备份里的那次为准，本机的留作练习。
               *[backup] { $game }：以本机的那次为准，备份里的留作练习。
            }
        [moved]
            { $side ->
                [here] { $game }：两局都已保留，这里打开的是本机那局。
               *[backup] { $game }：两局都已保留，这里打开的是备份那局。
            }
        [finished]
            { $side ->
                [here] { $game }：已按备份记为打完。
               *[backup] { $game }：本机已经打完了。
            }
        [revised]
            { $side ->
                [here] { $game }：备份里的成绩较新，已替换本机的。
               *[backup] { $game }：本机的成绩较新，保持不变。
            }
       *[gave-way]
            { $side ->
                [here] { $game }：本机的还没打，已换成备份里的。
               *[backup] { $game }：备份里的还没打，保留本机的。
            }
    }
backup-partly = 只恢复了一部分。本机的内容都还在。
backup-unchanged = 没有任何改动。
backup-refused =
    { $cause ->
        [empty] 内容是空的。
        [not-ours] 这不是大话骰的备份。
        [cut-short] 备份不完整。
        [damaged] 备份已损坏。
        [illegal] 备份里有一手不合规则。
        [newer] 这份备份需要新版本，请更新游戏。
        [too-large] 太大了：备份最大{ $megabytes }MB。
       *[no-room] 浏览器的存储空间不足，或被禁用。
    }
