about-opening = 和朋友一起玩，一人一部手机。
about-joining = 朋友喊你来玩大话骰。来晚了可以先观战，下一局再上。
about-opening-group = 给“{ $group }”开一桌，组员在首页就能看到。
about-joining-group = 这是“{ $group }”的桌。来晚了可以先观战，下一局再上。
name = 你的昵称
open = 开一桌
join = 加入
watch = 只观战
seat-elsewhere = 在别的浏览器或应用里加入过？你的座位在那边。
move-seat = 用备份把它搬过来。
relays =
    { $n ->
        [1] 参战或观战都会连接中继，也就是转发每一手的服务器。
       *[other] 参战或观战都会连接中继，也就是别人的服务器。
    }
is-it-fair = 公平吗？
relays-see = 中继能看到你的IP地址和收发时间，看不到昵称、叫骰和骰子。
fair = 任何设备都看不到别人的骰子，也挑不了自己的。
patience = 有人{ $wait }没出手，其他人可以不再等，接着打，或者结束这一局，不分胜负。
wait =
    { $pace ->
        [now] 60秒
       *[days] 2天
    }
pace = 节奏
pace-name =
    { $pace ->
        [now] 现在就打
       *[days] 分几天打
    }
paced =
    { $pace ->
        [now] 现在就打。
       *[days] 分几天打。
    }
status =
    { $status ->
        [loading] 连接中…
        [connecting] 连接中…
        [unavailable] { status-unavailable }
        [slow] 唯一的中继有点慢，发送中…
        [offline] 连接已断开，正在重试…
       *[refused] 所有中继都拒绝连接，正在重试…
    }
status-unavailable = 加载失败，请检查网络。
not-storing = 联机无法继续：存储已满或被禁用。
finding = 正在找这一桌…
own-table = 自己开一桌
outside =
    { $stage ->
        [looking] 没找到这一桌。每桌只保留{ $days }天，请房主重新打开。
        [newer] 这一桌需要新版本，请更新游戏。
       *[closed] 房主已解散这一桌。
    }
shaking = 正在摇骰，等待{ $names }。
dealing = 正在摇骰。
catching-up = 正在同步…
part-missing = 这一局缺了一段，要等当时在场的人回来才能补上。
hosted = { $name }（在{ $host }的设备上）
qr = 链接的二维码
scan = 扫码加入
scan-for-next = 扫码加入下一局
invite = 邀请
link-copied = 链接已复制。
free-seat = 空位
all-seated = 已经坐满了
change = 更改
more = 更多
seated = { $n }位玩家。
member-you = 你。
member-host = 房主。
member-computer = 电脑，{ $level }。
member-unready = 未准备。
member-ready = 已准备好再来一局。
add-name = 填写昵称
rename = 改昵称
wins = { $n }胜
remove = 移除{ $name }
remove-question = 移除{ $name }？
remove-consequence = { $name }将不能再加入。
remove-yes = 确定移除
rules = { $rules }。
house-rules = { $rules }，另有自定规则。
house-rule = { $option }：{ $value }。
hints-on = 可用提示。
hints-off = 没有提示。
add-computer = 添加电脑玩家
add = 添加电脑玩家：{ $level }
more-rules = 提示和自定规则
news-alone = 叫上朋友吧。
news-others-unready = 其他人还没准备。
news-ready = 人齐了就开始。
news-unready = 没准备的人只能观战。
news-guest = 你已入座，等{ $name }开始。
news-unseated = 你没有座位，只能观战。
news-watcher = 等{ $name }开始，你就能观战。
news-full = 满员了，你可以观战。
news-removed = 房主已把你移除，你可以观战。
start = 开始
close = 解散这一桌
close-question = 解散这一桌？
close-consequence = 解散后不能恢复。
close-yes = 确定解散
leave = 离开这一桌
round = 第{ $number }轮 · 已连接
round-slow = 第{ $number }轮 · 中继较慢
turn = 轮到你了。
hurry =
    { $way ->
        [go-on] 满{ $wait }，其他人就可以不等你了。
       *[end] 满{ $wait }，别人就可以结束这一局。
    }
hurry-now =
    { $way ->
        [go-on] 其他人现在可以不等你了。
       *[end] 别人现在可以结束这一局了。
    }
waiting = 等待{ $names }。
waiting-for-many = 等待{ $n }位玩家。
soon =
    { $way ->
        [go-on] 满{ $wait }，你们就可以不等了。
       *[end] 满{ $wait }，你就可以结束这一局。
    }
waited = 超过{ $wait }没动静了
waited-note = 你也可以接着等。
waited-watching = 可以留下，也可以去下一局。
reveal = 第{ $number }轮结束。
reveal-you-next = 第{ $number }轮结束，接下来轮到你。
reveal-behind = 第{ $number }轮结束，下一轮已开始。
reveal-watching = 第{ $number }轮结束，你在观战。
reveal-last = 这是最后一轮。
coming-in =
    { $coming ->
        [next] { $seconds }秒后下一轮…
       *[result] { $seconds }秒后看结果…
    }
coming-soon =
    { $coming ->
        [next] { $n }秒后开始下一轮。
       *[result] { $n }秒后显示结果。
    }
watching = 你在观战
watching-note =
    { $why ->
        [late] 这一局已经开始了，下一局再上吧。
        [chosen] 你可以加入下一局。
        [elsewhere] 如果你是玩家，座位在你加入时用的浏览器或它的备份里。
        [removed] 房主已把你移除。
        [out] 你已出局。
       *[left] 大家没等你，接着打了。
    }
stay = 请别关闭这个页面
watching-host = 电脑玩家靠这台设备运行。
still-waiting = 还在等{ $names }。
gone = 不等{ $names }了，重摇继续。
voting = 同意不等{ $names }：已有{ $votes }票，需{ $needed }票。
voting-on-you = 大家在投票让你出局，快出手就能留下。
vote = 不等{ $names }了
vote-question = 不等{ $names }，接着打？
vote-consequence = 有{ $n }人同意，{ $names }就出局，本轮重摇。
vote-computers = { $name }的电脑玩家也会一起离开。
confirm =
    { $asked ->
        [vote] 不等了
        [end] 确定结束
       *[leave] 确定退出
    }
end = 结束这一局
end-question = 结束这一局？
end-consequence = 所有人一起结束，不分胜负。
options = 设置或退出
this-table = 这一桌
say = 说句话
says = { $name }：“{ $remark }”
said = “{ $remark }”
farewell = 说“打得痛快！”
no-remark = 两手之间只能说一句，每局最多二十句。
mute-remarks = 屏蔽闲聊
leave-game = 退出这一局
leave-question = 退出这一局？
leave-consequence = 退出后不能再回来。
leave-computers = 你的电脑玩家也会一起离开。
remark =
    { $remark ->
        [hello] 大家好！
        [hmm] 嗯……
        [really] 真的假的？
        [nice] 漂亮！
        [ouch] 哎哟。
       *[thanks] 打得痛快！
    }
over = 这一局结束了
left = 大家没等{ $name }，接着打了。
resigned = { $name }认输了。
unfinished = 没打完
ended =
    { PERSON($name) ->
        [you] 你结束了这一局，不分胜负。
       *[other] { $name }等不到人，结束了这一局，不分胜负。
    }
stopped = 这一局已中止
stop =
    { $cause ->
        [wrong-cup] { $name }的设备亮出了假骰子。
        [illegal-move] { $name }的设备发来了不合规则的一手。
        [computer-move] { $name }的设备擅自替电脑玩家做了决定。
        [deserted] 剩下的人太少，不分胜负。
        [crossed] 两台设备的操作冲突了，不分胜负。
        [two-starts] 这一局同时启动了两次。
       *[too-long] 这一局拖得太长了。
    }
score = 本桌胜场
rematch = 再来一局
join-next = 加入下一局
no-seat = 没有空位了。
