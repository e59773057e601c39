state unread
    once arrive
        say A lantern stands on the bottom step, dry, its wick neatly trimmed. There is no more writing.
