### Opening a pasted link or chat

label =
    { $into ->
        [group] Paste a link, a message or a chat. Everybody with a daily in it joins this group.
       *[league] Paste a link, a message or a chat. Its dailies join your league.
    }
open = Open
held = Pasted, but too long to show. Press Open.
reading = Reading the chat…
choose = Choose exported chats
private = The chat stays on this device. Only its results are kept.
