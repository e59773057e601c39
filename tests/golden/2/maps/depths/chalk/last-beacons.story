state unread
    once arrive
        say A lantern stands on the bottom step, dry, its wick neatly trimmed. There is no more writing.
        add climb-levels 1
    once arrive if has dawnstone
        say The stone is lighter already. Shades have come to see it: they shun a bright flame.
        goal Carry the Dawnstone up two more flights.
        cause summon 2
