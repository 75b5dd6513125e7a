prompt =
    { $state ->
        [unrolled] 摇一摇，或点一下
        [down] 按住这里看骰子
       *[out] 没有骰子了
    }
roll = 摇骰
lift = 开盅
lower = 盖上
is-down = 骰盅已盖上。
drop =
    { $stock ->
        [lives] 扣一条命
       *[dice] 减一颗骰子
    }
regain =
    { $stock ->
        [lives] 加回一条命
       *[dice] 加回一颗骰子
    }
next-roll = 下次摇{ $n }颗骰子。
no-next-roll = 没有骰子可摇了。
new =
    { $stock ->
        [lives] 把命加满
       *[dice] 补满五颗
    }
wild =
    { FACE($face) ->
        [star] 星星万能
       *[other] 1点万能
    }
faces = 要数的点数
choose = 选一个点数来数
counted = { $found }
none = 没有{ face-plural }
rolls = 已摇{ $n }次。
ago =
    { $unit ->
        [seconds] 上次是{ $n }秒前。
        [minutes] 上次是{ $n }分钟前。
        [hours] 上次是{ $n }小时前。
       *[days] 上次是{ $n }天前。
    }
