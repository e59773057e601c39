state searching
    once arrive
        tell No stairs go down from here. Somewhere on this level is a locked shrine with daylight under its door, and somewhere else is the key.
    once take sun-key
        say The key is warm, and tugs a little, like a dog that knows the way.
    on take dawnstone
        tell You lift the Dawnstone, and it goes on lifting, through fifteen floors of rock as if they were mist. You are set down in wet grass. It is a quarter past five, and every bird in the world has just noticed. It is Friday.
        give dawnstone
        remove dawnstone
        win You brought back the morning.
