advice = 最佳一手：{ $action }（估计胜率{ $chance }）

## The card that sets two moves side by side

reasons-hand = 你的骰子：{ DICE($dice) }
reasons-hidden = 你的骰子，另有{ $n }颗看不到
reasons-hidden-lives =
    { $others ->
        [1] 你的骰子，另有{ $hidden }颗看不到。你有{ lives }，对手有{ $others }条。
       *[other] 你的骰子，另有{ $hidden }颗看不到。你有{ lives }，对手分别有{ $others }条。
    }
reasons-against = 对手：{ $opponents }
reasons-sound = 标准打法
reasons-about = { $bid }
reasons-about-exact = 刚好{ $bid }
reasons-percent = { PERCENT(NUMBER($percent, minimumFractionDigits: 1)) }
reasons-role-yours = 你这一手

## The reasons

why-forced = 只能选“{ $move }”。
why-close = “{ $move }”和“{ $other }”差不多。
cost =
    { $cost ->
        [die] 输一颗骰子
        [life] 输一条命
        [dice] 输骰子
       *[lives] 扣命
    }
why-reason =
    { $why ->
        [cornered]
            { $form ->
               *[any] 就算选最稳的一手，也有{ $ours }的概率{ cost }。
            }
        [likelier]
            { $form ->
               *[any] “{ $better }”比“{ $worse }”更可能成立：{ $ours }对{ $theirs }。
            }
        [seldom-called]
            { $form ->
               *[any] “{ $better }”比“{ $worse }”更不容易被开：{ $ours }对{ $theirs }。
            }
        [unpinned]
            { $form ->
               *[any] “{ $worse }”比“{ $better }”更容易被人喊“{ $exact }”猜中：{ $theirs }对{ $ours }。
            }
        [safer]
            { $form ->
                [impossible] 看你的骰子，{ $standing }不可能成立，所以“{ $better }”不会输，“{ $worse }”却可能输。
                [certain] 你手里就有{ $standing }，所以“{ $worse }”必输，“{ $better }”还有机会。
                [cornered] { less-costly }
                [bid-bid] 叫“{ $better }”，当场{ cost }的概率比“{ $worse }”低：{ $ours }对{ $theirs }。
                [bid-liar] “{ $worse }”有{ $theirs }的概率会输。“{ $better }”更稳，有{ $holds }的概率成立。
                [bluff-liar] “{ $worse }”有{ $theirs }的概率会输，而“{ $better }”被抓的概率只有{ $ours }。
                [bid-exact] “{ $worse }”要正好是{ $standing }才行，比“{ $better }”更容易输：{ $theirs }对{ $ours }。
                [liar-bid] { less-costly }
                [liar-exact] “{ $worse }”要正好是{ $standing }才行，有{ $theirs }的概率会输，“开”则是{ $ours }。
                [exact-bid] { less-costly }
                [exact-liar] 个数不多不少的概率有{ $right }，所以“{ $better }”比“开”好。
                [pass-liar] “{ $worse }”有{ $theirs }的概率会输，“过”没有这个风险。
               *[pass-exact] “{ $worse }”有{ $theirs }的概率会输，“过”没有这个风险。
            }
        [tempts]
            { $form ->
               *[any] “{ $better }”比“{ $worse }”更能引人开错：{ $ours }对{ $theirs }。
            }
        [stays-away]
            { $form ->
               *[any] 选“{ $better }”，再轮到你的概率比“{ $worse }”低：{ $ours }对{ $theirs }。
            }
        [squeezes]
            { $form ->
                [any] “{ $better }”比“{ $worse }”更让对手难加：对手最稳的一手，成立概率从{ $theirs }降到{ $ours }。
               *[none] “{ $better }”让对手没法再加。“{ $worse }”还留着一手，有{ $theirs }的概率成立。
            }
        [keeps-low]
            { $form ->
               *[any] “{ $better }”比“{ $worse }”更给自己留余地：之后最稳的一手，成立概率从{ $theirs }升到{ $ours }。
            }
        [settles]
            { $form ->
               *[any] “{ $better }”有{ $ours }的概率会输。“{ $worse }”则有{ $theirs }的概率{ cost }，或让你下一手更难办。
            }
        [seizes]
            { $form ->
               *[any] “{ $better }”有{ $ours }的概率是对的，“过”就错失机会了。
            }
        [prize]
            { $form ->
                [spot-on] “刚好”有{ $right }的概率让其他人都{ cost }。
                [calza] “卡准”有{ $right }的概率赢回一颗骰子。
               *[any] 一旦得手，“{ $better }”的胜率比“{ $worse }”高：{ $ours }对{ $theirs }。
            }
        [target]
            { $form ->
                [next] “{ $better }”挑对了人：下家{ cost }，你的胜率是{ $ours }；换成刚才叫的人输，则是{ $theirs }。
               *[bidder] “开”挑对了人：刚才叫的人{ cost }，你的胜率是{ $ours }；换成下家输，则是{ $theirs }。
            }
        [wins]
            { $form ->
               *[any] “{ $better }”的胜率比“{ $worse }”高：{ $ours }对{ $theirs }。
            }
       *[affordable]
            { $form ->
               *[any] 这一手成立的概率低些，但被抓的概率只有{ $ours }。
            }
    }
less-costly = 选“{ $better }”，{ cost }的概率比“{ $worse }”低：{ $ours }对{ $theirs }。
why-costs-less =
    { $stake ->
        [lives] 平均下来，“{ $better }”让你当场输的命比“{ $worse }”少：{ tolls }。
       *[dice] 平均下来，“{ $better }”让你当场输的骰子比“{ $worse }”少：{ tolls }。
    }
why-takes-more =
    { $stake ->
        [lives] 平均下来，“{ $better }”让对手当场输的命比“{ $worse }”多：{ tolls }。
       *[dice] 平均下来，“{ $better }”让对手当场输的骰子比“{ $worse }”多：{ tolls }。
    }
tolls = { NUMBER($toll, minimumFractionDigits: 2) }对{ NUMBER($beside, minimumFractionDigits: 2) }
why-hides = “{ $worse }”会露底，“{ $better }”藏得住。
why-bids =
    { $times ->
        [0] 别人都没叫过{ face-plural }，所以{ $bid }成立的概率是{ $ours }，而不是{ $theirs }。
       *[other] 有人叫过{ face-plural }，所以{ $bid }成立的概率是{ $ours }，而不是{ $theirs }。
    }
why-reading = 结合之前的叫骰，{ $bid }成立的概率是{ $read }，而不是{ $plain }。
why-held =
    { $fewer ->
        [0] 叫“{ $better }”，你手里有{ SPELL($held) }个；叫“{ $worse }”，一个也没有。
       *[other] 叫“{ $better }”，你手里有{ SPELL($held) }个；叫“{ $worse }”，只有{ SPELL($fewer) }个。
    }
