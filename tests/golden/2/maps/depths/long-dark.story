state dark
    once arrive
        say In soot: "Light the braziers as you go down. Whatever I wake, I mean to come back this way. O."
        add climb-levels 1
    once arrive if has dawnstone
        say The stone tugs upward. One more flight.
        goal Carry the Dawnstone up the last flight.
        cause summon 3
    on ascend if has dawnstone
        tell On the top step the Dawnstone takes your weight, and goes on lifting, through twelve floors of rock as if they were mist. You are set down in wet grass. It is a quarter past five, and every bird in the world has just noticed. It is Friday.
        win You brought back the morning.
