result-house-wins = 电脑赢了
result-placed = 你得了{ $place }
result-among = { $place }，{ $standing }
result-won-among = 你赢了，{ $standing }！
result-par = 标杆是{ $place }：顶尖电脑用这副骰子的名次。
result-beat-par = 你超过了标杆：顶尖电脑用这副骰子得了{ $place }。
result-practice-note = 练习不计成绩。
result-coached = 有教练指导
result-hinted = 用了{ $n }次提示
result-unfinished = 没打完
result-left = 你退出了这一局
result-skill = 技术
result-out-of = /100
result-review-seat = 给{ $name }复盘
result-again = 再来一局
result-more = 更多
result-practice = 用这副骰子练习
result-watch = 看他们打完
result-countdown = 距下一期还有{ $hours }小时{ $minutes }分
result-backup = 备份一下打卡记录？
mark =
    { $mark ->
        [won] 开盅赢了
        [lost] 输一颗骰子
       *[watched] 旁观
    }
mark-dice = 输{ $n }颗骰子
mark-lives = 输{ $n }条命
refused-level = 难度有{ $levels }。
refused-date = 日期请写成2026-12-25这样，最早到2000年。
refused-future = { $day }的每日一局还没出。
ladder-banner = 没有提示，放弃算输
ladder-banner-goal =
    { $stock ->
        [lives] 留到最后的人赢，放弃算输
       *[dice] 最后还有骰子的人赢，放弃算输
    }
install-offer = 安装应用，或设个提醒

## Friends on the same dice

a-friend = 朋友
to-beat = { $name }得了{ $place }
standing =
    { $how ->
        [ahead] 领先{ $whom }
        [level] 和{ $whom }打平
       *[behind] 落后于{ $whom }
    }
some-friends = { $total }位朋友中的{ $n }位
all-friends = 全部{ $n }位朋友

## The table

banner-new-day = 新的每日一局出了，去玩吧
banner-resumed = 这是你{ $day }的那一局
banner-late = 往期不算打卡。去玩今天的
banner-rival = 同一副骰子，{ $name }得了{ $place }
banner-rival-late = 不是今天这局。{ to-beat }
banner-rival-goal =
    { $stock ->
        [lives] { to-beat }。留到最后的人赢
       *[dice] { to-beat }。最后有骰子的人赢
    }
banner-goal =
    { $stock ->
        [lives] 输一轮扣命，留到最后的人赢
       *[dice] 最后还有骰子的人赢
    }

## The best of a game

honour-first-win = 每日一局，首次夺冠。
honour-best-place = { $place }，你在每日一局的最好名次。
honour-best-skill = 你在每日一局的最高技术分。
honour-milestone = 连续打卡{ $n }天！
honour-unlucky = 这局手气不好。
feat =
    { $deed ->
        [bluff] 第{ $round }轮：你诈叫{ $bid }，得手了。
        [stood] 第{ $round }轮：{ $name }开你的{ $bid }，开错了。
        [caught] 第{ $round }轮：你识破了{ $name }的{ $bid }。
       *[exact] 第{ $round }轮：你猜中了刚好{ $bid }。
    }

## Its next step

next-compare-named = 和{ $name }比一比
next-compare = 和朋友比一比
league = 好友榜
next-group = { $group }：看排名
next-league = { $group }：{ $n }位朋友已玩过
next-today = 今天这局可以玩了
next-five = 今天的五道题
next-duel = 天梯：{ $step }

## Sending a daily

send-title = 发给朋友
send-key = 每轮一格：✅开盅赢了，🟥输一颗骰子，⬜旁观。
send-form = 发什么
send-form-name =
    { $form ->
        [link] 带链接
        [plain] 无链接
        [words] 纯文字
       *[picture] 图片
    }
send-save = 保存
send-saved = 正在下载{ $file }。
send-picture-failed = 这个浏览器不能分享图片，请点“保存”。
share-title = 大话骰 第{ $daily }期
share-place = { $seats }人中{ $place }
share-won = 🏆 { $outcome }
share-mark =
    { $mark ->
        [won] ✅
        [lost] 🟥
       *[watched] ⬜
    }
share-skill = 技术分{ $skill }
share-beat-par = 超过标杆
share-hints = { $n }次提示
share-streak = 连续打卡{ $n }天
share-late = 补玩
share-both = { $first } · { $second }
spoken-placed = { share-title }：我是{ $outcome }。
spoken-calls = { $rounds }轮里，我开盅赢了{ $n }次。
spoken = { $what }。
card-title = 大话骰 第{ $daily }期
card-by = { $name } · { $day }
card-won = 我赢了！
sharing-scoring = 正在算你的得分…
