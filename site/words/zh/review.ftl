title = 复盘
luck = 运气
band =
    { $band ->
        [0] 这局有不少可学的。
        [1] 打得还行。
        [2] 打得不错。
       *[3] 太漂亮了。
    }
no-choice = 这局你没得选。
out-of = 技术，满分100
meaning = 分数怎么看
about-skill = 技术分从100起，每一手亏多少扣多少：一次失误可能顶好几次小错。
about-luck =
    { $luck ->
        [good] 运气帮你保住了大约{ luck-worth }。
        [bad] 运气让你多输了大约{ luck-worth }。
       *[even] 运气不好不坏。
    }
luck-worth =
    { $stake ->
        [lives] { lives }
       *[dice] { $n }颗骰子
    }
unchecked = 这套规则下只是粗略估算。
chances = 你的胜率
graph = 你的胜率开局是{ $start }，最高到{ $peak }。
axis = 轮次
key =
    { $kind ->
        [mistake] { $n }次失误
        [luck-good] { $n }轮走运
       *[luck-bad] { $n }轮背运
    }
moves = 你的每一手
swing =
    { $luck ->
        [good] 这轮走运。
       *[bad] 这轮背运。
    }
round-end = 第{ $number }轮结束
grade =
    { $grade ->
        [mistake] 失误
        [slip] 小错
        [good] 好
        [bluff] 诈得好
        [unlucky] 背运
        [cornered] 没好招
       *[forced] 没得选
    }
kind-costliest = 你最亏的一次失误
kind =
    { $grade ->
        [mistake] 一次失误
        [slip] 一点小错
        [good] 这一手不错
        [bluff] 这一手诈得好
        [unlucky] 打得对，运气差
        [cornered] 怎么打都难
       *[forced] 只能这么打
    }
why = 看看为什么
where = 第{ $round }轮 · 第{ $number }/{ $moves }手
previous = 你的上一手
next = 你的下一手
played =
    { $kind ->
        [bid] { $name }叫了{ $move }。
        [call] { $name }喊了“{ $move }”。
       *[pass] { $name }选了“过”。
    }
find = 能找到更好的一手吗？
answer = 看答案
next-mistake = 下一处失误
to-mistakes = 你的失误
under = 实际情况
truth = 全场{ held }。
truth-zhai = 不算万能，全场{ held }。
# $found may be `none`, which has its own verb.
held =
    { STARTS($found, with: "没") ->
        [yes] { $found }
       *[no] 有{ $found }
    }
none = 没有{ face-plural }
ended = 这一轮最后叫到{ $bid }。
assumes = 概率是针对这些对手的估算，只用你当时能看到的信息。真人对手一律假定打得不错。
menu-daily-result = 成绩
