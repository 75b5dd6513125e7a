levels = 快速对局
title = 天梯
see = 查看天梯
about = 单挑赢一位，解锁下一位。没有提示。
climbed = 你已经全部通关。
standing = 你的等级分是{ $rating }。
rated = 等级分{ $rating }
remembers = 记得你
record = { $wins }胜{ $losses }负
under-way = 第{ $number }轮 · { $rules }
give-up = 放弃
about-final = 同时对阵{ $names }。不计等级分。
verb =
    { $doing ->
        [again] 再战
        [begin] 挑战
       *[resume] 继续
    }
duel-action =
    { $doing ->
        [begin] 挑战{ $name }
        [again] 再战{ $name }
        [resume] 继续对阵{ $name }
       *[next] 下一关：单挑{ $name }
    }
final-action =
    { $doing ->
        [begin] 挑战高手桌
        [again] 再战高手桌
        [resume] 回到高手桌
       *[next] 下一关：高手桌
    }
no-calza = 只有高手桌能喊“卡准”。
learners = { $names }记得你
unrated = 来一局不计分的
unrated-about = 常客随便挑，可用提示
shut = 还没解锁
first = 先赢{ $name }。
opened = 赢了{ $name }，解锁下一关。
gave-up = 放弃算输。{ $change }

## The player's rating

rating-title = 你的等级分
rating-none = 打完一场单挑就有等级分。
rating-stage =
    { $stage ->
        [guess] 打了{ $n }场，只是初步估计。
        [settling] 打了{ $n }场，还没稳定。
       *[settled] 打了{ $n }场，已经稳定。
    }
rating-likely = 大概在{ $low }到{ $high }之间。
rating-graph = { $n }场单挑后，你的等级分从{ $first }变为{ $last }。
rating-axis-rating = 等级分
rating-axis-duels = 场次
rating-band = 打得越多，范围越窄。
rating-about = 等级分怎么算
rating-about-start = 人人从{ $start }分起步。结果越意外，变动越大。
rating-about-scale = 常客的等级分是固定的。高出100分，三场里差不多能赢两场。
rating-about-games = 只算天梯单挑。放弃算输。
rating-first = 你有等级分了：{ $rating }。
rating-rose = 等级分涨了{ $change }，现在是{ $rating }。
rating-fell = 等级分掉了{ $change }，现在是{ $rating }。
rating-same = 你的等级分还是{ $rating }。
