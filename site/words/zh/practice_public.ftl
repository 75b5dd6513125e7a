topic =
    { $topic ->
        [mistakes] 错题本
        [calling] 开不开
        [ones] 万能的1点
        [reading] 听叫猜骰
        [bluffing] 诈叫
       *[endgames] 残局
    }
