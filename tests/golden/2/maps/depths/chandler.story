state living
    once arrive
        say In chalk: "The Chandler has the stairs. Cut him and he closes up. Stand in water and set him alight. O."
    once enter chandlery-door
        tell The floor is warm tallow, and the Chandler sleeps in the middle of it. His wounds close at once, unless he is burning. A thrown flask would light him, and so would a bright flame beside the tallow. The troughs of water will not burn.
    once hurt chandler
        say The Chandler's wounds close like wax, except while he burns.
    on descend if any chandler
        say The stairs are plugged with tallow, and will be while the Chandler lives.
        block
    on kill chandler
        say The Chandler gutters out. Somewhere, tallow runs down a flight of stairs.
