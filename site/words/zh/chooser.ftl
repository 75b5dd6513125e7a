question = 你在哪儿学会的？
chosen = 玩法：{ $rules }
known-as =
    { $preset ->
        [wild-ones] 在这儿，或还没学过
        [dudo] Perudo、Cacho
        [perudo] 盒装桌游
        [spot-on] 《荒野大镖客》
        [pub] 《加勒比海盗》
        [bluff] 桌游Bluff
        [dahua] 酒吧、KTV，也叫吹牛
       *[liars-bar] 同名游戏
    }
blurb =
    { $preset ->
        [wild-ones] 1点可当任何点数。每日一局用这套。
        [dudo] 1点万能。猜准个数，赢回一颗骰子。
        [perudo] 同Dudo，但谁都能喊“卡准”。
        [spot-on] 没有万能。猜准个数，其他人都输。
        [pub] 1点万能，叫法和别的点数一样。
        [bluff] 星星万能。差几个，输几颗。
        [dahua] 三条命。叫斋时1点不万能。
        [liars-bar] 没有万能，只有两条命。
       *[house] 规则你来搭配。
    }

## House rules

wild = 1点万能，可当任何点数。叫1点时只数1点。
raising = 往上加，要么个数更多、点数随意，要么个数不变、点数更大。
palifico-round = 场上至少还有三人时，谁第一次输到只剩一颗骰子，下一轮就是锁点轮，由这个人先叫，点数随意。
about-option =
    { $option ->
        [ones]
            { $value ->
                [plain] 没有万能。{ raising }1点最小。
                [wild] { wild }{ raising }1点最小。
                [wild-high] { wild }{ raising }1点最大。
                [stars] 星星万能，可当任何点数。叫星星时只数星星。{ raising }改叫星星，个数要超过一半；改回来，个数至少翻倍。
                [zhai] 1点可当任何点数，叫斋时除外。叫1点一律算斋。{ raising }1点最大。改叫斋，个数不能减少，点数随意；从斋改回来就是“飞”，个数至少翻倍。
               *[wild-double] { wild }{ raising }改叫1点，个数至少要一半；改回来，个数要翻倍再加一。
            }
        [exact]
            { $value ->
                [none] 不能猜准数。
                [spot-on] 喊“刚好”，是赌叫的个数不多不少。猜对了，其他人都输，下一轮由刚才叫的人先叫；猜错了，你输。
               *[calza] 喊“卡准”，是赌叫的个数不多不少。猜对了，你拿回一颗骰子；猜错了，你输一颗。下一轮你先叫。只剩两人或锁点轮时不能喊。
            }
        [open-ones]
            { $value ->
                [yes] 起叫什么点数都行。
               *[no] 不能起叫1点。
            }
        [palifico]
            { $value ->
                [yes] { palifico-round }这一轮1点不万能，也不能换点数。
                [open] { palifico-round }这一轮1点不万能，只有其他只剩一颗骰子的人才能换点数。
               *[no] 只剩一颗骰子时，规则照旧。
            }
        [lives]
            { $value ->
                [none] 输了扣骰子。
               *[other] 骰子不会减少，输一轮扣一条命。命扣光就出局。
            }
        [loss]
            { $value ->
                [one] 不管差多少，输的都一样。
               *[difference] 叫的和开出的差几个，输家就输几颗。
            }
        [double]
            { $value ->
                [yes] “劈”就是加倍的“开”：谁错谁输双份。
               *[no] 不能劈。
            }
       *[anyone-calls]
            { $value ->
                [yes] 每叫一手，在下家行动前，谁都可以抢开；能劈或猜准数时，也可以抢。
                [exact] 能猜准数的那一轮，没轮到也可以抢着猜。但只有下家能喊“开”。
               *[no] 只有下家能开、劈或猜准数。
            }
    }
clash-seats =
    { $option ->
        [exact] 卡准至少要三人。
        [palifico] 锁点轮至少要三人。
       *[anyone-calls] 抢开至少要三人。
    }
clash-dice =
    { $option ->
        [exact] 卡准需要每人至少两颗骰子。
        [palifico] 锁点轮需要每人至少两颗骰子。
       *[dice] 卡准和锁点轮需要每人至少两颗骰子。
    }
clash-lives =
    { $option ->
        [exact] 扣命的玩法不能加卡准。
        [palifico] 扣命的玩法不能加锁点轮。
        [anyone-calls] 扣命的玩法不能加抢开。
       *[lives] 有卡准、锁点轮或抢开时，不能改成扣命。
    }
