state dazzled
    once arrive
        say A year's candles were kept here. Something has left only the strings.
        start respite 0
        goal Follow the drips east, through the cellar.
    once enter threshold
        tell The passage ahead is grey with moths, and it stirs as your light comes near.

            Your lantern has a shutter. Press {flame} to turn the flame down until it is closed.

    # Whoever insists is shown how, at a small price.
    on enter moth-drift if not flame shuttered and is swarmed >= 3
        say They pour into the lantern until you slam the shutter to be rid of them. So that is how.
        cause douse 30
        set swarmed 0
    on enter moth-drift if not flame shuttered
        add swarmed 1
        say They come at the flame in a soft wall, and drive you back. Press {flame} to shutter it.
        block
    once enter moth-drift
        say With nothing to die for, the moths settle. It is like walking through coats.
    once enter past-the-moths
        say The dark costs little oil.
        goal Cross the vault ahead with the shutter closed.
        become creeping

state creeping
    once enter vault
        say Things are snoring among the casks. Light would wake them. Walk softly by, along the grease.
    once enter vault-end if any glutton
        tell A fat one is asleep in the way out. In the light it is as hard as wax. But a blow from the
            dark, at something that does not know you are there, cannot miss and goes far deeper.
        goal Strike the glutton with the shutter closed, and go on down.
    once enter way-out if flame shuttered
        say Wounds close only in light. Press {flame} to open the shutter, and remember that you have it.
        continue
    once enter way-out
        goal Follow Keeper Hale down the stairs.

common
    once turn if flame shuttered and at by-the-mark
        replace marked-wall with closed-door at hidey-hole
        say In the dark, a W shines on the south wall, in glowcap juice. There is a low door under it.
    once take felt-slippers
        say For getting past a father's door at night. They nearly fit.
    once kill glutton
        say It goes down like a candle on a stove.
