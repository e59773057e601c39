state unread
    once arrive
        say In chalk: "A gulf, with fires along it. Shutter your lantern where they light the way. Saves oil. Odile."
