state shut
    once arrive
        say Walk east along the jetty with the arrow keys. Press {help} for help.
    once enter courtyard
        say The keep is wide. Press {explore} to explore until something turns up.
        goal Find a way into the tower, to the east. ({goal} shows this again.)
    once enter drawbridge or enter gate
        say The gates are down, and are worked from elsewhere.
        goal Take the key from the winch house, in the garden north of the courtyard.
    on enter gate
        say It will not lift. The winch house is at the east end of the garden.
        block
    on take gate-key
        replace all gate with raised-gate
        tell You draw the key from the winch. Chains run out under your feet, and east of the courtyard three gates go up, one after another. The way to the stairs is open.
        goal Cross the drawbridge, east of the courtyard, and find the stairs.
        checkpoint
        become open

state open
    once enter garden
        say Hold Shift with a direction to run, or press {travel} to pick a place and walk there.
    once enter drawbridge
        say The tower stands over you with no light in it. The stairs are at its heart.

common
    once enter landing
        say Nobody meets you. The porter has dropped his dagger: stand on it and press {get}.
        goal Find out why the beacon is dark.
    once enter gatehouse
        say Walk into a door to open it. Walk into an enemy to fight it, or press {fight}.
    once take dagger
        say Press {equip} to wield it.
    once kill bug
        say Wounds close as time passes, but only in light. Press {rest} to rest.
    once take leather-cap
        say Press {equip} to put it on. {inventory} shows all that you carry.
    once enter garden
        say Something slides through the grass. Press {look} to look at a thing and learn your odds.
    once enter chapel
        say Press {lantern} to set your lantern. Bright shows more and aims better; shuttered saves oil, and oil is short.
    once enter stable
        say The stalls are empty. {close} and a direction shuts a door on whatever follows you.
    once enter stairhead
        say The way up has been bricked shut. Drips of lamp oil lead down: press {descend} to follow.
    once enter rowing-boat
        give oil-flask
        say One flask of your cargo has come through the crossing unbroken.
        block
    on enter rowing-boat
        say Not without the light.
        block
