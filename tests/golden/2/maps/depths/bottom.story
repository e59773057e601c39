# The climb ends in long-dark.story. `climb-levels` counts the levels above that know of it, so that
# a world which comes here by levels of its own still has an ending.
state searching
    once arrive
        tell No stairs go down from here. Somewhere on this level is a locked shrine with daylight under its door, and somewhere else is the key.
    once take sun-key
        say The key is warm, and tugs a little, like a dog that knows the way.
    once enter shrine-door
        tell The Warden of Night stands before the Dawnstone. You can hardly hurt it, except from the glow of a lit brazier. It cannot bear to leave one burning, and reels when it has put one out. Walk into a brazier to light it.
    on take dawnstone if any night-warden
        say The Warden's shadow lies on the stone, and weighs more than you do.
        block
    on kill night-warden if is climb-levels >= 2
        say The Warden comes apart. Rest, and look to your lamps: the stone will be missed.
    on take dawnstone if is climb-levels >= 2
        tell You lift the Dawnstone, and the dark that it was holding down begins to rise. That is the Gloam. It cannot be fought, and is faster than you, but it stops to snuff every lit brazier. Three flights up, the stone will be light enough to carry you. Run.
        goal Carry the Dawnstone up three flights of stairs.
        start gloam-rises 8
        become fleeing
    on take dawnstone
        tell You lift the Dawnstone, and it goes on lifting, through all that rock as if it were mist.
        give dawnstone
        remove dawnstone
        win You brought back the morning.

state fleeing
    once timer gloam-rises
        spawn rising-gloam at gloam-rise
        say Behind you, the Gloam stands up.
    on ascend if not has dawnstone
        say Not without the stone.
        block
    # Whoever reaches the stairs sooner is followed all the same.
    on ascend
        start gloam-rises 0
