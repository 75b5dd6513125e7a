dailies = 每日一局
figure =
    { $figure ->
        [played] { figure-played }
        [won] { figure-won }
        [streak] 连续打卡
       *[longest] 最长连续
    }
figure-played = 局数
figure-won = 胜场
places = 名次
game = 对局
skill-title = 技术
so-far = 已打{ $n }局
likeness =
    { $side ->
        [below] 低于“{ $level }”水平
        [above] 高于“{ $level }”水平
       *[about] 接近“{ $level }”水平
    }
change =
    { $way ->
        [up] 比上月高{ $n }分
        [down] 比上月低{ $n }分
       *[same] 和上月差不多
    }
harder = 较难局面中的表现
unknown = 手数还太少
catching-up = 正在补算之前的对局…
drill = 练习：{ $theme }
how = 怎么统计
basis = 最多取最近{ $most }局，用了教练的和重玩的不算。你的水平按对阵“中等”来评。每个专题至少要{ $least }手。
game-skill = 技术{ $skill }
rating = 你的等级分
no-skill = 打完一局就能看到技术分。
hinted = 其中{ $n }局用了提示。
gave-up = 已放弃
starred = { $figure }*
won-with-help = * 胜场中有{ $n }局用了提示或教练。
no-games = 还没有打完的对局。
history = 最近对局
more = 显示更多
habit =
    { $habit ->
        [early-call] 你开得太早。
        [late-call] 该开的时候，你还在加。
        [rash-exact] 你猜准数猜得太勤。
        [missed-exact] 你会错过猜准数的好机会。
        [overbid] 你叫得太大。
        [underbid] 你叫得太保守。
        [wrong-face] 你选的点数不够好。
        [rash-double] 你劈得太冲动。
        [missed-double] 该劈的时候，你没劈。
        [wrong-zhai] 你叫斋的时机不对。
       *[no-bluffs] 你几乎从不诈。
    }
calendar-month = { DATETIME($day, skeleton: "yMMMM") }
calendar-weekday = { DATETIME($day, pattern: "ccc") }
calendar-earlier = 上个月
calendar-later = 下个月
calendar-day =
    { $state ->
        [open] { $day }：没玩
        [begun] { $day }：进行中
        [played] { $day }：{ $place }
        [late] { $day }：{ $place }，补玩
       *[future] { $day }
    }
calendar-day-assisted = { $label }（{ $assisted }）
calendar-assisted = * 用了提示。
calendar-note = 虚线框是补玩的，不能补上连续打卡。
result-no-place = 没有名次
