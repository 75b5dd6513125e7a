title = 你和{ $name }
not-today = { $day }的每日一局。
by-place = 你{ $mine }，{ $name }{ $theirs }。
both = 你们都是{ $place }。
outcome =
    { $outcome ->
        [won] 你更胜一筹
        [lost] { $name }更胜一筹
       *[tie] 和{ $name }打平
    }
alike = 每一手都一样。
split = 第{ $number }轮，你们在这里出现分歧
to-win = 胜率
replaying = 正在回放…
play-first = 等你玩完，才能看对方怎么打。
round = 轮次
first-rounds =
    { $n ->
        [1] { $n }
       *[other] 1–{ $n }
    }
one-round = { $n }
same = 两人一样：{ $had }
why = 研究这一手
mine = 你的回放
theirs = 对方的回放
reply = 把你的发回去
to-group = 查看小组
skill = 技术{ $skill }
working = 正在算技术分…
