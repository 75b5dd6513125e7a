counting = 他们正在对笔记…
games = 根据你和伊内丝、布拉姆或佐拉最近打的{ $n }局。
empty = 伊内丝、布拉姆和佐拉对你还一无所知。
erased = 已清除，你又是生面孔了。
how = 找其中一位打一局，看看你有什么习惯。
to-ladder = 会会常客
topic =
    { $topic ->
        [openings] 你怎么起叫
        [raises] 你怎么加
        [calls] 你怎么开
       *[faces] 你叫的点数
    }
count =
    { $habit ->
        [honest-opening] 叫手里最多的
        [bluffed-opening] 叫手里没有的
        [bluffed-raise] 叫手里没有的
        [jump] 跳着加
        [called-true] 够数却开了
       *[let-by] 不够数却放过
    }
of = { $chances }次中{ $times }次
none = 还没有
too-few = 次数太少，不好说。
no-habit = 暂时看不出习惯。
finding =
    { $habit ->
        [honest-opening] 你通常起叫手里最多的点数。
        [weak-opening] 你很少起叫手里最多的点数。
        [bluffed-opening] 你通常起叫手里没有的点数。
        [bluffed-raise] 你加的时候，常叫手里没有的点数。
        [honest-raise] 你加的时候，很少叫手里没有的点数。
        [jump] 你常常跳着加。
        [called-true] 你动不动就开。
        [let-by] 不够数的叫骰，你大多放过了。
       *[favourite] 你偏爱{ face-plural }。
    }
danger =
    { $habit ->
        [honest-opening] 这样会露底，换着来吧。
        [weak-opening] 他们知道你手里不多，换着来吧。
        [bluffed-opening] 他们知道你一个也没有，偶尔说说实话吧。
        [bluffed-raise] 他们可以早点开你，少诈几手吧。
        [honest-raise] 每加一次就露一次底，趁早诈一手吧。
        [jump] 他们可以等着开你，少加一点吧。
        [called-true] 他们可以照实叫，等你上钩。拿不准就加。
        [let-by] 他们诈你几乎没风险，早点开吧。
       *[favourite] 骰子可不偏心，所以你叫{ face-plural }，他们可以不信。
    }
terms = “没有”是指算上万能的1点也一个都没有。“最多”不算万能的1点。
source = 开盅时看到的，他们会互相通气，越早的对局记得越淡。每日一局和四档难度的对局，他们不知道。
erase = 清除他们的记忆
erase-question = 清除他们的记忆？
erase-consequence = 下一局起，他们对你一无所知。此操作不能撤销。成绩、等级分、链接和进行中的对局都会保留。
erase-yes = 立即清除

## What a learner has noticed

noted-no-wild = 连万能的{ one-single }都没有。
noted-habit =
    { $habit ->
        [bluffed-opening] 你起叫的点数手里没有，这局{ nth }了。
        [honest-opening] 你起叫的是手里最多的点数，这局{ nth }了。
        [bluffed-raise] 你加的点数手里没有，这局{ nth }了。
        [jump] 你又跳着加，这局{ nth }了。
        [called-true] 明明够数，你还开，这局{ nth }了。
       *[let-by] 上家不够数，你还往上加，这局{ nth }了。
    }
noted-favourite = 你很爱叫{ face-plural }：这局{ $bids }手里占了{ $times }手。
nth =
    { $times ->
        [2] 第二次
        [3] 第三次
        [4] 第四次
        [5] 第五次
        [6] 第六次
        [7] 第七次
        [8] 第八次
        [9] 第九次
        [10] 第十次
        [11] 第十一次
       *[12] 第十二次
    }
