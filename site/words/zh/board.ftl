facts = { $rules }，共{ $total }颗骰子。
# The counts are of dice or of lives, so they have no measure word.
others =
    { $n ->
        [1] 对手剩余：{ $counts }。
       *[other] 对手各自剩余：{ $counts }。
    }
palifico = 锁点轮。
plain = 1点不万能。
steps = 本轮经过
step-yours = ?
question-open = 本轮你先叫
question-turn = 叫到{ $bid }，轮到你
question-asked = { $bid }，开还是过？
best = 叫到{ $bid }，你的最佳一手是“{ $move }”。
best-opening = 最佳起叫是“{ $move }”。
guide = 数字是你的胜率。选一手看看。
guide-tried = 数字是你的胜率。再点一下往后推演。
against = 对手
opponents = { $opponents }
opponents-given = { $opponents }（链接指定）
grid = 叫骰，按个数和点数排列
face = { face-plural }
move = { $move }：胜率{ $chance }。
move-best = { $move }：胜率{ $chance }，最佳一手。
move-mix = 大师有{ $share }的时候这么选。
mix-always = ★ 最佳一手。大师只会选“{ $move }”。
mix-all = ★ 最佳一手。横条是大师的选择：{ $moves }。
mix-most = ★ 最佳一手。横条是大师的选择，主要是{ $moves }。
mix-move = “{ $move }”（{ $share }）
zhai-rows = { zhai-mark }：1点不万能。
higher = 更大的叫骰
why = 为什么
versus = 对比
option = { $move }（{ $chance }）
next = { $name }怎么接{ $bid }
spoken = { $heading }。
replies = 点一个往后推演。
unlikely = 不太可能
other-replies = 其他叫骰
called = { $name }对{ $bid }喊“{ $call }”
ending-on =
    { $case ->
        [right] 开对：剩{ $left }，胜率{ $chance }。
        [wrong] 开错：剩{ $left }，胜率{ $chance }。
       *[count] 开出{ $count }个：剩{ $left }，胜率{ $chance }。
    }
ending-won =
    { $case ->
        [right] 开对：你获胜。
        [wrong] 开错：你获胜。
       *[count] 开出{ $count }个：你获胜。
    }
ending-out =
    { $case ->
        [right] 开对：你出局。
        [wrong] 开错：你出局。
       *[count] 开出{ $count }个：你出局。
    }
cups = 从叫骰看各家的骰子
cups-plain = 只按概率算是
cups-note = 各点数平均有几个，含万能。小字不考虑叫骰。
decimal = { NUMBER($average, minimumFractionDigits: 1) }
share = 分享这个局面
about = 均为估算，假设你和大师打得一样好。如果对手是真人，请选“标准打法”。
house = 以下规则的估算未经验证：{ $changes }。
house-change = “{ $option }：{ $value }”
tools = 逐手推演
earlier = 后退一手
later = 前进一手
edit = 编辑
play = 从这里接着玩

## Playing on from a position

play-title = 从这里接着玩
play-round = 第{ $number }轮 · 不计成绩
play-won = 你赢了
play-place = 你得了{ $place }
play-over = 这一局不计成绩。
play-again = 重摇再来
play-back = 回到分析台

## Setting up

setup-title = 摆一个局面
setup-type = 打字，或在下面点选
setup-placeholder = 3个人，我有12446，上家叫六个四
setup-example = 示例
setup-order = 按叫骰顺序排列，你是1号。
setup-bidder = { no-out-of-turn }
setup-fewer =
    { $stake ->
        [lives] 给{ $name }减一条命
       *[dice] 给{ $name }减一颗骰子
    }
setup-more =
    { $stake ->
        [lives] 给{ $name }加一条命
       *[dice] 给{ $name }加一颗骰子
    }
setup-hand = 你的骰子
setup-no-dice = 逐颗选出点数。
setup-hold = 给你的骰子加一颗{ face-plural }
setup-drop = 从你的骰子里去掉一颗{ face-plural }
setup-bids = 之前的叫骰
setup-no-bids = 还没人叫，你先叫。
setup-add = 添加叫骰：{ $bid }
setup-added = 已添加{ $bid }。
setup-undo = 撤销叫骰
setup-how = 先定个数，再选点数。
setup-analyse = 分析
setup-check = 核对一下，再点“分析”。

## What may be typed. A name ends at the first listed word, so few are a single character, and
## 他 and 她 are left out to serve as names. Traditional forms are read too.

typed-number =
    { $n ->
        [1] 一, 幺
        [2] 二, 两, 兩, 俩, 倆
        [3] 三, 仨
       *[other] { spelt }
    }
typed-times = 个, 個, 颗, 顆, 粒
typed-plural = 点, 點
typed-pairs = no
typed-face =
    { $face ->
        [1] 一, 一点, 一點, 幺, 星, 星星
        [2] 二, 二点, 二點, 两点, 兩點
        [3] 三, 三点, 三點
        [4] 四, 四点, 四點
        [5] 五, 五点, 五點
       *[6] 六, 六点, 六點
    }
typed-die =
    { $face ->
        [1] 星, 一点, 一點
        [2] 二点, 二點
        [3] 三点, 三點
        [4] 四点, 四點
        [5] 五点, 五點
       *[6] 六点, 六點
    }
typed-article = 另有
typed-seats =
    { $n ->
        [2] 单挑, 一对一, 1对1, 單挑
        [3] 三人桌
        [4] 四人桌
        [5] 五人桌
       *[6] 六人桌
    }
typed-zhai = 斋, 齋, 栽
typed-fei = 飞, 飛, 破斋, 破齋
typed-everyday = 吹牛
typed-rules =
    { $preset ->
        [wild-ones] 1点万能, 一点万能, 1點萬能, 一點萬能
        [spot-on] 猜刚好, 猜剛好
        [dudo] dudo, 杜多
        [perudo] 原版perudo, perudo原版
        [bluff] 德式吹牛
        [dahua] 经典大话骰, 大话骰, 大话骰子, 大话色, 吹牛, 玩吹牛, 吹牛骰, 吹牛骰子, 斋飞, 經典大話骰, 大話骰
        [liars-bar] 骗子酒馆, 騙子酒館
       *[pub] 英式酒吧
    }
typed-call =
    { $call ->
        [liar] 开, 开了, 开盅, 開, 開了
        [spot-on] 刚好, 剛好
        [calza] 卡准, 卡準
        [double] 劈, 劈了
       *[pass] 过, 过了, 不开, 過
    }
# A question or 了 may follow a bid with no comma, so they are under [and], which ends a phrase.
typed-word =
    { $kind ->
        [ordinary] 的, 是, 吗, 嗎, 呢, 啊, 吧, 有, 在, 玩, 现在, 現在, 目前, 已经, 刚才, 我们, 我們, 咱们, 该, 該, 应该, 轮到, 輪到, 到我, 请问, 还是, 规则, 規則, 玩法, 局面, 这局, 这轮, 这把, 本轮
        [and] 和, 然后, 然後, 接着, 接著, 了, 该怎么办, 该怎么叫, 怎么办, 怎麼辦, 怎么叫, 怎麼叫, 怎么打, 怎么接, 叫什么, 叫什麼, 开不开, 開不開, 该不该开, 要不要开, 能不能开, 该开吗, 要开吗, 能开吗, 开吗, 劈不劈, 开还是加, 加还是开
        [self] 我, 你
        [rival] 上家, 我上家, 我的上家, 对手, 对方, 对面, 對手, 對方, 對面, 前面的人
        [hand] 我有, 我是, 你有, 手里, 手里有, 我手里, 我手里有, 我手里是, 我手上, 我手上有, 我手上是, 我摇到, 我摇了, 我摇出, 我的是, 我的骰子, 我的色子, 我的点数, 你的骰子, 我手裡有, 我搖到, 我摇出了, 我摇到了
        [has] 有, 剩, 还有, 还剩, 只有, 只剩, 剩下, 還有, 還剩
        [said] 叫, 叫了, 喊, 喊了, 说, 說, 先叫, 先喊, 起叫, 又叫, 再叫, 接着叫, 加, 加到, 飞, 飛
        [mine] 我叫的是, 我喊的是, 我叫到
        [called] 要开, 不信
        [standing] 叫到, 叫到了, 喊到, 现在叫到, 目前叫到, 已经叫到, 上家叫到, 对方叫到, 对手叫到, 现在是, 当前叫骰, 上一手, 上一手是, 現在叫到
        [bids] 叫骰, 叫骰是, 依次叫, 依次叫了
        [dice] 个, 颗, 粒, 骰子, 色子, 个骰子, 颗骰子, 粒骰子, 个色子, 颗色子, 個, 顆, 個骰子, 顆骰子
        [counts] 骰子数, 骰子數, 颗数
        [lives] 命, 命数, 生命, 条命
        [each] 每人, 每个人, 每家, 各有, 每個人
        [total] 共, 共有, 一共, 总共, 场上, 场上有, 场上共, 桌上有, 總共
        [players] 人, 个人, 人局, 玩家, 个玩家, 名玩家, 位玩家, 人数, 個人
        [opponents] 个对手, 名对手, 位对手, 个朋友, 個對手
       *[palifico] 锁点, 锁点轮, 鎖點輪
    }

## Why a typed position has to be checked

unclear-word = 没看懂“{ $word }”。
unclear-who = 谁叫了什么？
unclear-counts = 各人有几颗骰子？
unclear-lives = 各人有几条命？
unclear-hand = 哪些是你的骰子？

## Why a position is impossible

no-long = 最多{ $most }个字符。
no-bid = “{ $word }”不是叫骰。可以写“四个五”或“4个5”。
no-parts = 请这样写：{ setup-placeholder }。
no-opponents = “{ $names }”对不上。写一个难度，或每人一个：easy,hard。
no-seats = 一桌要2到6人，不能是{ $n }人。
no-hand = 先填上你的骰子。
no-empty-cup = 没有骰子的人不用写。
no-full-hand = 这套规则每人最多{ $n }颗骰子，不能有{ $count }颗。
no-hand-size = 你写了{ $n }颗骰子，可你应该有{ $count }颗。
no-lives-rules = 这套规则不扣命。
no-lives-seats = 请写出这{ $n }人各有几条命。
no-lives-left = 命已输光的人不用写。
no-full-lives = 这套规则每人最多{ lives }，不能有{ $count }条。
no-lost-dice = 扣命的玩法里，每人始终有{ $n }颗骰子。
no-zhai = 这套规则没有斋。
no-face = 骰子没有{ $face }点。
no-palifico-rules = 这套规则没有锁点轮。
no-palifico-table = 锁点轮至少要三人，且有人只剩一颗骰子。
no-quantity = 只能叫1到{ $total }个，不能叫{ $n }个。
no-out-of-turn = 没轮到时不能叫骰，只能开、劈、猜准数或过。
no-liar-out-of-turn = 没轮到时，只能猜准数或过。
no-low-opening = 起叫{ $bid }太小了，试试{ $least }。
no-open-ones = 不能起叫1点。
no-palifico-face = { $standing }之后不能叫{ $bid }：锁点轮不能换点数。
no-palifico-open = { $standing }之后不能叫{ $bid }：只剩一颗骰子、又不是先叫的人，才能换点数。
no-fei = { $standing }之后不能叫{ $bid }：要飞，个数至少翻倍。
no-lower = { $bid }不比{ $standing }大。叫{ face-plural }至少要{ $least }。
no-top = { $bid }不比{ $standing }大，{ face-plural }已经叫不上去了。
no-opening-call = 还没人叫，不能开。
no-pass = 轮到自己时不能过。
no-such-call = 这套规则不能喊“{ $call }”。
no-calza = 锁点轮或只剩两人时，不能喊“卡准”。
no-ended = 喊了“{ $call }”，这一轮就结束了。
