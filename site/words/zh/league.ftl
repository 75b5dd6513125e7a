title = 好友榜
spans = 时间范围
span =
    { $span ->
        [day] 今天
        [week] 本周
        [month] 本月
       *[all] 总榜
    }
period =
    { $span ->
        [day] { $day }
        [week] { $day }起的一周
        [month] { month }
       *[all] 总榜
    }
month = { DATETIME($day, skeleton: "yMMMM") }
state =
    { $state ->
        [open] 进行中
       *[over] 已结束
    }
earlier = 往前
later = 往后
no-result = 没有成绩
only-late = 补玩
unknown = …
points = 分
of-seats = 共{ $n }人
days = { $n }天
titles = { $n }次夺冠
illegal = 有{ $n }条成绩已撤下，因为链接里有不合规则的一手。
scoring = 当天玩的，第1到第4名依次得4、3、2、1分。每七天去掉最差的一天，同分比技术。
champion =
    { $span ->
        [month] { month }冠军
       *[other] { $day }那周的冠军
    }
week-key = 每天显示的是名次，划掉的不计分。
still-open = 所有时区都过完最后一天才结算
began = 好友榜从{ $day }第二位玩家加入时算起。
head-to-head = 你的交手记录
record-leads = { $name }以{ $most }比{ $least }领先。
record-level = { $n }比{ $n }打平。
record-draws = 平局{ $n }次。
record-none = 还没有同一天的成绩可比。
record-working = 正在计算…
namesake = { $name }是哪位？给这一行改个名，或并入另一行。
paste = 粘贴聊天或链接
copy = 复制榜单
copy-title = 大话骰 · { $group } · { $period }
copy-league = 好友榜
copy-row = { $rank }. { $name } · { $score } · 技术{ $skill }
copy-unscored = { $rank }. { $name } · { $score }
copy-points = { $n }分
copy-me = 我
copy-champion = 👑 冠军：{ $names }
copy-unsettled = （部分成绩还在计算。）
empty-title = 朋友里谁最会吹？
empty-text = 每天一局，所有人同一副骰子。
empty-start = 建个小组，把链接发出去。
empty-friends = 朋友点开就能加入，不用注册。
empty-play = 玩每日一局，榜单自动更新。
undos = 已合并和已移除
merged = 名为{ $name }的一行已并入{ $row }。
removed = 已移除{ $name }。
undo-merged = 拆开
undo-removed = 允许回来
let-back = 重新打开对方的链接，或再粘贴一次聊天记录，成绩就会加回来。
skill = 技术{ $skill }
working = 正在算名次和技术分…
refused-result = 这台设备上的小组里都没有这条成绩。

## Groups

groups = 你的小组
start = 建个小组
invite = 邀请
invitation = 把这个链接发给朋友
live = 联机桌
about = 小组设置
carriage =
    { $state ->
        [looking] 正在查看新成绩…
        [sending] 发送中…
        [done] 已是最新
        [links] 不用中继时，请把你的成绩发给大家，再把他们的粘贴到这里。
        [offline] 没有联网。连上中继后会同步成绩。
       *[refused] 中继暂时拒绝了这台设备，请改用“复制榜单”。
    }
door-new = 新建小组
door-share = 邀请加入你的好友榜
door-league = 你邀请的人都能看到榜上的成绩。
door-invited = 有人邀请你
door-pitch = 每天一局大话骰，所有人同一副骰子。不用注册，点开就玩。
door-group = 小组名称
door-name = 你的昵称
door-start = 创建
door-join = 加入
door-group-first = 给小组起个名字吧。
door-name-first = 请填上昵称。
use-relays = 使用中继
about-relays =
    { $state ->
        [on] 成绩加密后，经公共服务器传送。
       *[off] 成绩只靠你发出的链接传送。
    }
outsider = { $name }是这个小组的吗？
outsiders = 来自你的好友榜
add = 添加{ $name }
add-short = 添加
leave = 退出小组
leave-question = 退出“{ $name }”？
leave-consequence = 小组会从这台设备上移除。其他人那里仍有你的成绩，你也可以凭链接再加入。
leave-yes = 确定退出
you-were-removed = 组长已把你移出小组，你的成绩不再发送。
refused-group = 你在这台设备上还没加入这个小组，请打开邀请链接。
refused-many = 最多加入{ $n }个小组，请先退出一个。

## One friend

member-title = { $name }
member-games = 最近对局
member-unplayed = –
member-late = { $place }，补玩
member-lately = 最近{ $n }天：你赢{ $won }天，{ $name }赢{ $lost }天
member-against = { $name }的交手记录
member-name = 昵称
member-rename = 改名
member-renamed = 已改名为{ $name }。
member-same-as = 和谁是同一个人
member-choose = 请选择…
member-choose-first = 先选好要并入哪一行。
member-merge = 合并
member-remove = 移除
member-remove-question = 移除{ $name }？
member-remove-consequence =
    { $where ->
        [group] 所有组员的手机上都不再显示这一行，直到你允许对方回来。
       *[league] 对方的成绩会从这台设备上删除，也不再收录，除非你允许对方回来。
    }
member-remove-yes = 确定移除

## Reading a chat

chat-refused =
    { $why ->
        [empty] { $files }是空的。
        [no-text] { $files }里没有聊天记录。请选择聊天软件导出的文件。
        [damaged] { $files }没能读完，请重新导出聊天记录。
        [locked] { $files }在这里解压不了，可能设了密码。请先解压，再选里面的聊天记录。
        [too-many] { $files }里的文件太多。请先解压，再选里面的聊天记录。
       *[too-large] 文字太多了：一次最多{ $megabytes }MB。请少选几个文件，或选短一些的记录。
    }
chat-unnamed = 粘贴的内容
chat-more-files = 另外{ $n }个文件
chat-backup = 这是备份，不是聊天记录。
chat-backup-too = 里面还有一份备份，可以到“备份”里恢复。
chat-to-backup = 去“备份”里恢复
chat-unsaved = 找到{ $n }条新成绩，来自{ $people }。
chat-nothing = 里面没有大话骰的成绩。
chat-nothing-new = 没有新成绩。
chat-people = { $n }个人
chat-filed =
    { $why ->
        [added] 已添加{ $n }条成绩，来自{ $people }。
        [known] { $n }条成绩之前就有了。
        [own] { $n }条成绩是你自己的。
        [second] { $n }条成绩是同一人当天的第二条，按较差的算。
        [removed] { $n }条成绩未收录，因为发送的人已被你移除。
        [no-room] { $n }条成绩未收录，因为好友榜最多{ $most }位朋友。
       *[ahead] { $n }条成绩未收录，因为那一天在任何时区都还没到。请检查双方设备的日期。
    }
chat-early = { $n }条成绩要等你这里到了那一天才显示。
chat-line = 第{ $line }行
chat-line-in = { $file }第{ $line }行
chat-among-others = { $places }等
chat-unread =
    { $why ->
        [cut-short] { $n }个链接不完整（{ $where }），请对方重发。
        [damaged] { $n }个链接在途中被改动了（{ $where }），请对方重发。
        [illegal] { $n }个链接里有不合规则的一手（{ $where }）。
        [newer] { $n }个链接来自新版本（{ $where }），请更新游戏后再试。
        [no-link] { $n }条成绩没带对局链接（{ $where }），不能计入。
        [other-group] 你不在这份榜单的小组里，请先要个邀请链接。
       *[not-a-daily] { $n }个链接是挑战或回放，不计入好友榜（{ $where }），请单独打开。
    }
