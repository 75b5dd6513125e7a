round-against = { $round } · { $level }
felt-seats = 其他玩家
felt-bids = 本轮叫骰
felt-total = 全场{ $total }颗骰子
felt-wild = { one-plural }万能
felt-zhai = 斋：1点不万能
felt-fei = 飞：1点恢复万能
felt-double = 叫1点，一个顶两个
felt-plain = 没有万能
felt-palifico = 锁点轮：不能换点数
felt-palifico-open = 锁点轮：其他剩一颗的人可换点数
felt-opens = { $name }先叫
felt-by = { $name }叫
felt-bid-was = { $name }叫的是
felt-dice = { $n }颗骰子
felt-hand = { $name }的骰子：{ DICE($dice) }
felt-change =
    { $change ->
        [-5] −5
        [-4] −4
        [-3] −3
        [-2] −2
        [-1] −1
       *[1] +1
    }
controls-faces = 要叫的点数
controls-face = { face-plural }
controls-zhai = 斋
controls-zhai-about = 斋：1点不万能
controls-quantity = 个数
controls-fewer = 减一个
controls-more = 加一个
controls-bid = 叫{ $bid }
controls-wait = 叫骰
controls-no-bid = 叫到顶了
controls-asked = 抢开，还是过？
exact-call =
    { $call ->
        [spot-on] 刚好
       *[other] 卡准
    }
controls-asked-exact = 抢喊“{ exact-call }”，还是过？
controls-hint = 提示
controls-next = 下一轮
controls-result = 看结果
controls-mute = 静音
controls-read = 朗读局面
# K is kāi (开), Z zhāi (斋) and G guò (过). P, for pī (劈), is not free.
letters =
    { $control ->
        [liar] K
        [zhai] Z
        [exact] S或C
        [double] D
        [pass] G
        [hint] H
        [next] N
        [read] T
       *[mute] M
    }
handover-give = 请把设备交给{ $name }
handover-give-note = 其他人别偷看。
handover-ask = { $name }，{ $bid }开不开？
handover-ask-exact = { $name }，{ $bid }要喊“{ exact-call }”吗？
handover-ask-note = 想开，先看看自己的骰子。
handover-pass = 过，我不开
handover-show = 看我的骰子
handover-hide = 盖上我的骰子
handover-hide-short = 盖上
log-title = 对局记录
log-void = 不等{ $names }，本轮重摇。
turn-yours = 轮到你了。
turn-call = 开，还是过？
turn-exact = 喊“{ exact-call }”，还是过？
move-bid = { $name }叫{ $action }。
move-call = { $name }喊“{ $action }”！
move-pass = { $name }说“过”。
round-begins = 第{ $number }轮，共{ $total }颗骰子。
round-palifico = 锁点轮：1点不万能，也不能换点数。
round-palifico-open = 锁点轮：1点不万能。只剩一颗骰子、又不是先叫的人，才能换点数。
round-opens = { $name }先叫。
read-company = 同桌的有：{ $company }。
read-hand = 你的骰子是{ DICE($dice) }。
read-turn = 轮到{ $name }了。
read-standing = 现在叫到{ $bid }，是{ $name }叫的。
read-total = 全场共{ $total }颗骰子。
read-count = { $name }有{ $n }颗。
read-lives = { $name }有{ lives }。
count-none = 一个{ face-plural }也没有。
count-plain = 开出{ $found }。
count-one-wild =
    { $n ->
        [1] 开出{ $found }，是万能的{ one-single }。
       *[other] 开出{ $found }，其中一个是万能的。
    }
count-wild = 开出{ $found }，其中{ SPELL($wilds) }个是万能的。
count-wilds = { SPELL($n) }个万能的{ one-plural }算作{ face-plural }。
count-palifico = 锁点轮：1点不万能。
count-zhai = 斋：1点不万能。
ruling-short = 开出{ $count }个：差{ $n }个
ruling-over = 开出{ $count }个：多{ $n }个
ruling =
    { $kind ->
        [liar]
            { $outcome ->
                [right] 开出{ $count }个：不够
               *[wrong] 开出{ $count }个：够了
            }
       *[exact]
            { $outcome ->
                [right] 开出{ $count }个：不多不少
               *[wrong] 开出{ $count }个：没猜准
            }
    }
verdict-right = { $name }开对了。
verdict-wrong = { $name }开错了。
loss =
    { $stake ->
        [lives] { SPELL($n) }条命
       *[dice] { SPELL($n) }颗骰子
    }
last-loss = 最后{ loss }
verdict-loses = { $name }输掉{ loss }。
verdict-all-lose =
    { $stake ->
        [lives] 其他人各输一条命。
       *[dice] 其他人各输一颗骰子。
    }
verdict-all-but = 除了{ $name }，每人输一颗骰子。
verdict-gains = { $name }拿回一颗骰子。
verdict-full = { $name }的骰子一颗没少，不用拿回。
verdict-outs = { $names }出局。
verdict-out =
    { PERSON($name) ->
        [you] 你输掉了{ last-loss }。
       *[other]
            { $stake ->
                [lives] { $name }的命输光了，出局。
               *[dice] { $name }的骰子输光了，出局。
            }
    }
tip-open = 猜猜全场{ $total }颗里某个点数有几个，叫出来。
tip-bid = 就是说全场{ $total }颗里至少有{ $bid }。
tip-raise = 增加个数，或换更大的点数。减号只能减到最低可叫的个数。
tip-raise-palifico = 只能增加个数。减号只能减到最低可叫的个数。
tip-wild = { one-plural }万能，可当任何点数。
tip-wild-zhai = 1点万能，可当任何点数，叫斋时除外。
tip-liar =
    { $stake ->
        [lives] 不信就开！谁错谁输一条命。
        [difference] 不信就开！谁错谁输，差几个输几颗。
       *[dice] 不信就开！谁错谁输一颗骰子。
    }
tip-ones-double = 叫1点一个顶两个，所以“{ $bid }”比“{ $before }”大。
tip-ones-high = 1点比6点大，所以“{ $bid }”比“{ $before }”大。
tip-from-ones = 叫1点一个顶两个：继续叫1点就加个数，换点数得叫{ SPELL($n) }个。
tip-spot-on =
    { $stake ->
        [lives] “刚好”是赌个数不多不少。猜对了，其他人各输一条命。
       *[dice] “刚好”是赌个数不多不少。猜对了，其他人各输一颗骰子。
    }
tip-calza = “卡准”是赌个数不多不少。猜对了，拿回一颗骰子。
tip-call =
    { $stake ->
        [lives] 喊“开”就全场开盅。留到最后的人赢。
       *[dice] 喊“开”就全场开盅。最后还有骰子的人赢。
    }
tip-stop = 关闭贴士
differs-about = 这套规则有什么不同
differs-spoken = “{ $rules }”的不同之处：
differs-close = 知道了
differs =
    { $topic ->
        [ones-plain] 没有万能：1点就是1点。
        [ones-stars] 星星万能。叫星星另有大小顺序：两个星比三个其他点数大，比四个小。
        [ones-zhai] 1点万能，叫斋时除外。改叫斋，个数不能减少；改回来（飞），个数至少翻倍。叫1点一律算斋，比6点大。
        [loss-difference] 谁错谁输，差几个输几颗。如果不多不少，除了叫的人，每人输一颗。
        [lives] 骰子不减，{ lives }，输了扣一条。
        [double-yes] “劈”就是输赢加倍的“开”。
        [anyone-calls-exact] 谁都能喊“{ exact-call }”，没轮到也行。只有下家能喊“开”。
       *[palifico-open] 锁点轮里，只剩一颗骰子的人可以换点数，先叫的人除外。
    }
hint-standing = { $bid }成立的概率
hint-yours = 如果你叫{ $bid }
hint-exact = 刚好这么多：{ $chance }
hint-double = 如果劈：够数，你输{ $yours }；不够，叫的人输{ $theirs }。
hint-average = 如果开，你平均输{ NUMBER($yours, minimumFractionDigits: 1) }颗，叫的人平均输{ NUMBER($theirs, minimumFractionDigits: 1) }颗。
hint-held =
    { $outlook ->
        [enough] 你有{ $held }个，已经够了。
        [needed] 你有{ $held }个，别人的{ $hidden }颗里还得有{ $n }个。
       *[impossible] 你有{ $held }个，别人总共才{ $hidden }颗。
    }
hint-spoken = { $claim }：{ $chance }。{ $reason }
hint-spoken-exact = { $claim }：{ $chance }。{ $reason }{ $exact }。
coach-name = 教练
coach-why = 为什么？
noted-said = { $name }：“{ $remark }”

## Friends on the same dice, at a reveal

friends-by-now = 朋友打到这里时
friend-out = 已出局
friend-won = 已获胜
friends-others = 另外{ $n }人
friends-about = 约{ $dice }
friend-spoken = { $name }：{ $had }
friends-spoken = 打到这里时，{ $friends }。

## Replays

replay-view = 看谁的骰子
replay-all = 全部亮开
replay-seat = { $name }的视角
replay-next = 下一手：{ $move }
replay-saw = { $name }看到的是{ DICE($dice) }，以及各家的颗数和叫骰。
replay-saw-past = { $name }看到的是{ DICE($dice) }，以及叫骰和之前各轮。
replay-choosing = 选择的概率：
replay-back = 后退一步
replay-forward = 前进一步
replay-last-call = 上一次开盅
replay-next-call = 下一次开盅
replay-prove = 核验
proof-question = 电脑会作弊吗？
proof-answer = 不会。它看不到别人盖着的骰子。
proof-handed = 电脑只看得到自己的骰子、各家的颗数和本轮的叫骰。
proof-reads = 大师还会从本局开过的骰盅里学习，打完就忘。
proof-learns = { $names }还会从本局开过的骰盅里学习。
proof-remembers = { $names }还会从开过的骰盅里学习，包括以前的对局。
proof-swayed = 不算那几轮的话，最可能选“{ $option }”，概率{ $chance }。
replay-dice = 核验骰子
proof-seed = 每颗骰子都由这个种子事先定好：
proof-formula = 每颗骰子来自一个SHA-256值，原文是“liarsdice/seed/round/seat/slot”，座位（seat）和骰位（slot）从0数起：
proof-worked = 除以6的余数再加1，就是点数：{ $die }。
proof-live-question = 有人能操纵骰子吗？
proof-live-answer = 不能。每个骰盅都混合了所有设备的密钥。这台设备核验过每个骰盅和每一手。
proof-live-shared = 同桌的人不能：桌上每台设备都核验过每个骰盅。但密钥是否事先定好，只有它们知道。
proof-live-commitment = 开局前，{ $name }给出了一条哈希链的末端：
proof-live-link = 这次开盅亮出了第{ $n }环。第二行的SHA-256取前一半，就是上一环：
proof-live-mix = 所有座位的上一环混合在一起，所以没人能提前知道自己的骰子：
proof-live-formula = 每颗骰子来自混合值、链环、座位号和骰子序号的SHA-256，编号从0数起：
