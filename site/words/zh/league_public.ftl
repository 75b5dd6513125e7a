link-filed =
    { $filed ->
        [added] 已计入你的好友榜。
        [second] { $name }这一天还有另一条成绩，好友榜按较差的算。
        [ahead] 那一天在任何时区都还没到，所以没有计入好友榜。
        [removed] 你已把{ $name }移出好友榜，所以没有计入。
       *[no-room] 好友榜最多{ $most }位朋友，所以没有计入。
    }
own-row = { $name }（你）
hints =
    { $whose ->
        [own] { $n }次提示
       *[told] 自报：{ $n }次提示
    }
late =
    { $whose ->
        [own] 补玩
       *[told] 自报：补玩
    }
not-saved = 未保存：存储已满或被禁用。移除一位朋友或放弃旧对局，可以腾出空间。
refused-member = 这台设备的好友榜里没有这位朋友。
call = { $group }：联机桌
call-from = { $name }开的桌
