link-checking = 正在核对每一手…
link-own-title = 这是你自己的链接
link-own-text = 把它发给朋友，再打开他们的。
link-own-elsewhere = 这是你在另一台设备上玩的，已计入好友榜。
link-to-result = 看你的成绩
spoiler-title = 剧透预警
spoiler-text = 这会亮出{ $day }每日一局的骰子，而那一局你还可以玩。
spoiler-anyway =
    { $purpose ->
        [replay] 还是要看
       *[challenge] 还是要玩
    }
early-title = 你这里还没到时间
early-text = { $name }已经玩了{ $day }的每日一局。{ $when }{ $fate }
early-opens-soon = 你这里零点开放，还有{ $hours }小时{ $minutes }分。
early-opens-later = 你这里要到那天才开放。
early-kept = 对方的成绩已保存。
early-again = 到时再打开这个链接。
refused-long = 这一局太长，链接装不下。

## A newcomer's welcome to a friend's link

welcome-title = 大话骰
welcome-dare = 同样的骰子，同样的对手，换你来。
welcome-wild = 可当任何点数。
welcome-lesson = 先试一轮
welcome-play = 开始

## Sending a game

invite-about =
    { $purpose ->
        [challenge] 朋友用你的骰子打同样的对手，打完再看你是怎么打的。
       *[replay] 亮着骰盅，回放每一手。
    }
invite-pitch =
    { $purpose ->
        [challenge] 来玩大话骰，试试我这副骰子：
       *[replay] 看看我这局大话骰：
    }
invite-second-try = 这是重玩的一局，链接里放的是你第一次打的。
invite-memory = 链接里带有常客当时对你的了解。
