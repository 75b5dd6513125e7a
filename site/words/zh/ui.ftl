-locale = zh-CN
-language = 简体中文
-first-rules = dahua

## Numbers, dates and lists

bid = { SPELL($n) }个{ face-in-bid }
# As a face, 2 is 二. As a quantity it is 两: 两个二.
face-in-bid =
    { FACE($face) ->
        [star] 星
        [1] 一
        [2] 二
        [3] 三
        [4] 四
        [5] 五
        [6] 六
       *[other] { $face }
    }
bid-zhai = { bid }斋
zhai-mark = 斋
face-single =
    { FACE($face) ->
        [star] 星
       *[other] { $face }
    }
face-plural =
    { FACE($face) ->
        [star] 星星
       *[other] { $face }点
    }
one-single = { one-plural }
one-plural =
    { FACE(1) ->
        [star] 星星
       *[other] 1点
    }
lives = { $n }条命
between-sentences = { "" }
between-dice = 、
weekday-letter = { DATETIME($day, pattern: "ccccc") }
date = { DATETIME($day, skeleton: "yMMMd") }
percent = { PERCENT($number) }
percent-tiny = 不到{ PERCENT(1) }
percent-huge = 超过{ PERCENT(99) }
spelt =
    { $n ->
        [0] 零
        [1] 一
        [2] 两
        [3] 三
        [4] 四
        [5] 五
        [6] 六
        [7] 七
        [8] 八
        [9] 九
        [10] 十
        [11] 十一
        [12] 十二
        [13] 十三
        [14] 十四
        [15] 十五
        [16] 十六
        [17] 十七
        [18] 十八
        [19] 十九
        [20] 二十
        [21] 二十一
        [22] 二十二
        [23] 二十三
        [24] 二十四
        [25] 二十五
        [26] 二十六
        [27] 二十七
        [28] 二十八
        [29] 二十九
        [30] 三十
       *[other] { $n }
    }
place =
    { $place ->
        [0] 退出
       *[other] 第{ $place }名
    }

## Names

tab = { $screen } · 大话骰
rules =
    { $preset ->
        [wild-ones] 1点万能
        [spot-on] 猜刚好
        [dudo] Dudo
        [pub] 英式酒吧
        [bluff] 德式吹牛
        [dahua] 经典大话骰
        [perudo] 原版Perudo
        [liars-bar] 骗子酒馆
       *[house] { rules-house }
    }
rules-house = 自定规则
level =
    { $level ->
        [easy] 简单
        [medium] 中等
        [hard] 困难
        [master] 大师
       *[mixed] 混合难度
    }
level-regulars = 常客
level-unknown = 电脑
level-friends = 朋友
call =
    { $call ->
        [liar] { call-liar }
        [spot-on] 刚好
        [calza] 卡准
        [double] 劈
       *[pass] { call-pass }
    }
call-liar = 开
call-pass = 过
table-name = { $rules } · { $level }
game-kind =
    { $kind ->
        [daily] 每日一局 · { short-day }
        [late] 每日一局 · { short-day }
        [practice] 练习 · { short-day }
        [live] 联机桌 · { short-day }
       *[challenge] 朋友的挑战
    }
# The table's title has no room for 年, 月 and 日.
short-day = { DATETIME($day, skeleton: "yMd") }
ladder-game = 天梯 · { $step }
ladder-final = 高手桌
you = 你
    .person = you
friend = 朋友
player = 玩家{ $number }
namesake = { $name }（{ $number }）
with-level =
    { $n ->
        [1] { $names }（{ $level }）
       *[other] { $names }（都是{ $level }）
    }
character =
    { $character ->
        [tick] 滴答
        [spool] 线轴
        [button] 纽扣
        [thimble] 顶针
        [tack] 图钉
        [cog] 齿轮
        [rivet] 铆钉
        [piston] 活塞
        [dial] 表盘
        [ratchet] 棘轮
        [flint] 火石
        [anvil] 铁砧
        [spike] 钢锥
        [vice] 虎钳
        [tongs] 火钳
        [abacus] 算盘
        [zenith] 天顶
        [prism] 棱镜
        [axiom] 公理
        [orrery] 浑仪
        [finch] 芬奇
        [mabel] 梅布尔
        [otto] 奥托
        [ines] 伊内丝
        [bram] 布拉姆
       *[zora] 佐拉
    }
regular-style =
    { $regular ->
        [finch] 从不说谎：手里有什么才叫什么。
        [mabel] 谁都不信：早早就开。
        [otto] 爱跳着叫：总要多加几个。
        [ines] 紧跟着你：常常只比你多叫一个。会记你的套路。
        [bram] 爱下套：起叫专挑自己没有的点数。会记你的套路。
       *[zora] 没有套路，摸你的套路却最快。
    }

## Getting about

back = 返回
close = 关闭
dismiss = 知道了
way-menu = 主菜单
way-daily = 玩今天这局
way-retry = 重试
notice =
    { $notice ->
        [your-turn] 联机桌轮到你了，快回去吧。
        [result-changed] 一局联机的成绩已更正。
        [not-saving] 无法保存：存储已满或被禁用。关闭页面会丢失新进度。放弃旧对局或移除一位朋友，可以腾出空间。
        [damaged] 有一条存档损坏，已单独放到一边。其余完好。
       *[newer] 有一条存档需要新版本，更新后才能打开。
    }
refused-title = 打不开
refused-address = 没有这个页面。
refused-rules =
    { $fault ->
        [unknown-preset] 没有叫“{ $word }”的玩法。更新一下试试。
        [unknown-option] 没有叫“{ $word }”的自定规则。更新一下试试。
        [unknown-value] 不支持“{ $word }”。更新一下试试。
        [repeated-option] “{ $word }”写了两次。
        [clash] “{ $word }”和其他规则冲突。
       *[needs-more-dice] “{ $word }”需要每人至少两颗骰子。
    }
refused-clock = 这台设备的日期是{ $day }，请先调准。
refused-game = 这个浏览器里没有这一局。想发给别人，请用“挑战朋友”。
refused-gave-up = 放弃的对局不能复盘。
refused-unreviewed = 这套规则下无法评估每一手。
refused-bot = { $name }需要新版本，请更新游戏。
refused-bot-rules = 电脑玩家还不会这套规则。更新一下试试。
fetching-title = 稍等
fetching-text = 加载中…
fetching-failed = 加载失败，请检查网络。

## Games that wait, and the ways to other screens

menu-past = 往期每日一局
five-title = 每日五题
menu-round-with = 第{ $number }轮，对手：{ $names }
menu-live-with = 与{ $names }联机
menu-round-awaiting = 第{ $number }轮 · 上次看时轮到{ $name }
menu-rematch = 可以再来一局
menu-not-started = 还没开始
menu-discard = 放弃：{ $game }
menu-computer = 人机对战
menu-ladder = 天梯
opponents-title = 选择对手
menu-resume = 继续
board-title = 分析台
discard-title = 放弃这一局？
discard-live = 你会失去座位。想让其他人知道，请回到桌上再退出。
discard-duel = 这算输一局，计入等级分。
discard-final = 这算输，你排最后一名。
discard-keep = 先留着
discard-yes = 放弃

## Sharing

send-name = 你的昵称
send-name-why = 朋友看到的昵称
send-name-keep = 保存昵称
portrait = 你的头像
portrait-name =
    { $portrait ->
        [initial] 昵称的第一个字
        [fox] 狐狸
        [owl] 猫头鹰
        [bear] 熊
        [frog] 青蛙
        [cat] 猫
        [pig] 猪
       *[rabbit] 兔子
    }
portrait-any-letter = 名
send-named = 朋友看到你叫{ $name }，可在设置里修改。
send-name-first = 先填个昵称吧。
spoken-scores = 技术{ $skill }，运气{ $luck }。
sharing-share = 分享
sharing-copy =
    { $what ->
        [result] 复制成绩
       *[link] 复制链接
    }
sharing-copying = 复制中…
sharing-copied = 已复制。
sharing-copy-failed = 复制失败，已为你选中文字。
sharing-share-failed = 分享失败，请改用复制。
invite-title =
    { $purpose ->
        [challenge] { invite-challenge-title }
       *[replay] { invite-replay-title }
    }
invite-challenge-title = 挑战朋友
invite-replay-title = 分享回放
invite-local = 你玩的是本地版：请朋友把链接粘贴到“好友榜”里。
invite-honour = 每一手都会核对，但防不了有人先偷看骰子。
paste-title = 打开链接
link-refused =
    { $cause ->
        [empty] 请先粘贴链接。
        [not-ours] 这不是大话骰的链接。
        [cut-short] 链接不完整，请对方重发。
        [damaged] 链接在途中被改动了，请对方重发。
        [illegal] { link-refused-illegal }
        [newer] 这个链接需要新版本，请更新游戏。
        [too-large] 太长了：链接最多4000个字符。
       *[no-moves] { link-refused-no-moves }
    }
link-refused-illegal = 链接里有一手不合规则。
link-refused-no-moves = 没有链接，这条成绩不能计入。
link-to-league = 查看好友榜
compare-your-friend = 朋友
compare-play = 玩{ $day }这局

## Rules and settings

setup-title = 同屏轮流玩
option =
    { $option ->
        [ones] 1点怎么算
        [exact] 猜准数
        [open-ones] 起叫1点
        [palifico] 锁点轮
        [anyone-calls] 抢开
        [dice] 每人几颗骰子
        [lives] 几条命
        [loss] 输几颗骰子
        [double] 劈
        [players] 人数
        [palifico-round] 本轮是锁点轮
        [bidder] 上一手是几号玩家叫的
        [hints] 提示
        [pace] 节奏
        [sound] 声音和振动
        [chatter] 桌上闲聊
        [tips] 小贴士
        [coach] 教练
       *[shortcuts] 单键快捷键
    }
value =
    { $value ->
        [plain] 普通
        [wild] 万能
        [wild-high] 万能最大
        [wild-double] 万能翻倍
        [stars] 星星
        [zhai] 斋飞
        [open] 可换点
        [exact] 仅猜准数
        [one] 一颗
        [difference] 按差数
        [none] 无
        [spot-on] 刚好
        [calza] 卡准
        [yes] 是
        [no] 否
        [relaxed] 悠闲
        [brisk] 轻快
        [instant] 极速
        [on] 开启
       *[off] 关闭
    }

## The card that sets two moves side by side

reasons-earlier = 之前的叫骰
reasons-opening = 还没人叫
reasons-chance = 概率
reasons-holds = 叫骰成立
reasons-called = 被人开
reasons-wins = 你赢下整局
reasons-no-figure = –
reasons-role =
    { $role ->
        [better] 更好
        [worse] { reasons-role-worse }
       *[close] 差不多
    }
reasons-role-worse = 较差

## Titles and words that several features share

log-round = 第{ $number }轮
result-wins = { $name }赢了！
result-still-in = 还在场上
result-no-finish = 没打完
result-review = 复盘
result-replay = 回放
help-title = 怎么玩
cup-title = 只用骰盅
live-title = 联机桌
live-remains = 不过，电脑玩家的骰子在房主的设备上，快输的人可能一走了之，有链接的人都能观战。
live-your-turn = 轮到你了
live-cancel = 取消
drill-title = 练习
drill-retry = 再试一次
drill-board = 分析
replay-title = 回放
review-working = 正在复盘…
stats-title = 战绩
stats-hints = { $n }次提示
stats-coached = 有教练指导
calendar-title = 日历
settings-title = 设置
noticed-title = 他们看出了什么
