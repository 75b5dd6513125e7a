hands = 每人{ SPELL($n) }颗骰子，只有自己能看。
goal = 最后还有骰子的人赢。
goal-lives = 每人{ SPELL($n) }条命，留到最后的人赢。
palifico-now =
    { $value ->
        [open] 本轮是锁点轮：1点不万能，只有其他只剩一颗骰子的人才能换点数。
       *[yes] 本轮是锁点轮：1点不万能，也不能换点数。
    }
palifico-raise =
    { $value ->
        [open] 先叫的人，以及有两颗或更多骰子的人，只能增加个数，不能换点数。
       *[yes] 只能增加个数，不能换点数。
    }
zhai-opening = 起叫的个数：叫斋至少等于人数，不叫斋至少是人数的1.5倍。
lesson = 两分钟新手教学
lesson-other = 两分钟学会“{ $rules }”
bid-name = 叫骰
bid = 叫“四个五”，是说全场的骰子里至少有四个5点。轮到你时，要么加，要么开。
after = 上家叫{ $bid }：
raise-allowed =
    { $allowed ->
        [yes] 可以叫{ $bid }
       *[no] 不能叫{ $bid }
    }
liar =
    { $cost ->
        [lives] 喊“开”，所有人开盅。个数够，开的人输一条命；不够，叫的人输一条命。骰子不减，大家重摇，输家先叫。
        [difference] 喊“开”，所有人开盅。叫的和开出的差几个，错的一方就输几颗骰子。如果不多不少，除了叫的人，每人输一颗。大家重摇，对的一方先叫。
       *[die] 喊“开”，所有人开盅。个数够，开的人输一颗骰子；不够，叫的人输一颗。大家重摇，输家先叫。
    }
cups = 三家的骰子：{ $hands }
hand = “{ DICE($dice) }”
example-plain = 叫的是{ $bid }，开出{ $found }。
example-wild = 叫的是{ $bid }。算上万能的{ face-plural }，开出{ $found }。
example-life =
    { $loser ->
        [caller] 开的人输一条命。
       *[bidder] 叫的人输一条命。
    }
example-dice =
    { $loser ->
        [caller] 开的人输{ SPELL($n) }颗骰子。
       *[bidder] 叫的人输{ SPELL($n) }颗骰子。
    }
section =
    { $option ->
        [exact]
            { $value ->
                [spot-on] 刚好（Spot On）
               *[calza] 卡准（Calza）
            }
        [double] 劈
        [palifico] 锁点轮（Palifico）
       *[anyone-calls] 抢开
    }
left-out = 别处的玩法
not-the-book = Perudo的说明书有两处不同：谁都能喊“卡准”；锁点轮里，只剩一颗骰子的人可以换点数。“原版Perudo”这两条都有。
left-out-cacho = 智利Cacho里的选方向、paso和obligado，这里没有。
left-out-bluff = 有的玩法可以亮出几颗骰子，重摇其余的，这里没有。
left-out-dahua = 这是最常见的玩法。反劈、认输减半、豹子和顺子的特殊算法，这里没有。
tips = 小贴士
expect =
    { $ones ->
        [plain] 估个数：看不到的骰子按六分之一算，再加上自己的。
        [stars] 估个数：看不到的骰子按三分之一算（叫星星按六分之一），再加上自己的。
        [zhai] 估个数：看不到的骰子按三分之一算（叫斋按六分之一），再加上自己的。
       *[other] 估个数：看不到的骰子按三分之一算（叫1点按六分之一），再加上自己的。
    }
tip-listen = 好几个人都叫的点数，多半真不少。
tip-bluff = 偶尔趁早诈一手，不然一叫就露底。
tip-call = 叫大了，没人开就不会输。所以输赢各半时，加往往比开好。
odds = 概率
chart = 叫骰成立的概率。
chart-kinds = 叫法
chart-ordinary = 普通叫法
chart-ones = 叫{ face-plural }
chart-zhai = 叫斋
slider =
    { $slider ->
        [total] 全场骰子
        [hand] 你的骰子
       *[matching] 其中算数的
    }
levels-name = 四档难度
levels = “简单”靠蒙，“中等”会算概率，“困难”还会琢磨别人的叫骰，“大师”能在一局里摸清你的习惯。
regulars-name = 常客
regulars = 芬奇从不说谎，梅布尔开得早，奥托跳着叫，伊内丝跟你的点数，布拉姆爱下套，佐拉没有套路。
remember = 只有伊内丝、布拉姆和佐拉会记住你。
fair-name = 公平
fair = 电脑玩家看不到别人盖着的骰子，只知道自己的骰子、各家的颗数、叫骰和开过的骰盅。不信可以看回放。
keys = 快捷键
key =
    { $key ->
        [face] 1–6、← →
        [quantity] ↑ ↓
       *[bid] 回车
    }
key-does =
    { $key ->
        [face] 选点数
        [quantity] 改个数
        [bid] 叫骰
        [liar] 开
        [zhai] 斋或不斋
        [exact] 刚好或卡准
        [double] 劈
        [pass] 过（不抢开）
        [hint] 提示
        [next] 下一轮
        [read] 朗读局面
       *[mute] 静音
    }
way-easy = 来一局简单的

## The lesson

lesson-title = 新手教学
lesson-step = 第{ $number }步，共{ $total }步
lesson-next = 下一步
lesson-page =
    { $page ->
        [dice] 下面五颗骰子只有你能看。滴答和线轴也各有五颗，全场共15颗。
        [bid] 线轴叫三个二：说15颗里至少有三个2点。也可能是吹牛。
        [wild] 1点万能，可当任何点数。所以你手里有三个五。
        [raise] 往上加，要么个数更多，要么点数更大。叫四个五：依次按5点、+、“叫”。
        [others] 很好。接下来每个人要么加，要么开。
        [call] 九个六？算上你的万能1点，别人的十颗里还得有八个。开！
       *[reveal] 线轴叫大了，输一颗骰子。要是有九个或更多，输的就是你。
    }
lesson-nudge =
    { $page ->
        [raise] 别急，先选四个五，再叫。
       *[call] 她十有八九在吹牛。按“开”！
    }
lesson-done = 就这么简单
lesson-summary = 大家重摇，最后还有骰子的人赢。叫1点时一个顶两个：“两个一”比“四个五”大。点“提示”可以看概率。
lesson-summary-other = 刚才学的是“{ $taught }”。你要玩的是“{ $rules }”，规则有所不同。
lesson-to-rules = 看看规则
lesson-to-friend = 玩朋友那副骰子
lesson-resume-easy = 继续那局简单的
