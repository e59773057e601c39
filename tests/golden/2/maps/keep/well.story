state kindling
    once arrive
        start respite 0
        goal Go through the door, to the well.
    once enter threshold
        tell The well is as wide as a threshing floor. "I'm cold," says a boy's voice, a long way down.
            "Is that another light? Bring it closer." Four cold lamps stand round it. Walk into each to
            light it. Wounds close quickly in their glow: rest before you light the last.
        goal Light the four lamps round the well.
    on enter cold-lamp
        replace cold-lamp with burning-well-lamp
        add lamps 1
        block
        continue
    on enter cold-lamp if is lamps = 1
        spawn tendril at north-rim
        say One. "Not there," says the voice. "Down here." Something feels its way over the rim.
    on enter cold-lamp if is lamps = 2
        spawn tendril at south-rim
        say Two. "Stop that," says the voice, and forgets for a moment to be a child's.
    on enter cold-lamp if is lamps = 3
        spawn tendril at north-rim
        spawn tendril at south-rim
        say Three. The well has begun to fill, and not with water.
    on enter cold-lamp
        spawn false-wren at east-rim
        set light
        tell Four. The lamps find one another across the room, and there is no dark left to hide in.
            Something small climbs out of the well, and walks towards you with its knees bending the
            wrong way.
        goal Face the thing that has Wren's voice.
        become false-boy

state false-boy
    on kill false-wren
        spawn gloam at east-rim
        cause stun 3 on gloam
        replace all burning-well-lamp with well-lamp
        # The light lingers, or the map would remember the far lamps as burning.
        start afterglow 1
        tell The shape of the boy comes off like a glove. The hand that wore it rises out of the well,
            and goes on rising, with the beacon's flame burning somewhere inside. It breathes once, and
            all four lamps go out.

            In the dark there is no end to it, and nothing to cut. But it is slower than you, and it
            put out the lamps for a reason.
        goal Light a lamp, and fight the Gloam from close beside it.
        start respite 0
        become gloam

state gloam
    on timer afterglow
        clear light
    on open well-lamp if any burning-well-lamp
        replace all burning-well-lamp with well-lamp
        say The Gloam breathes, and the lamp behind you goes out. It will not suffer two.
    once hurt gloam
        say In the lamplight it has an edge, and the edge bleeds smoke.
    once hurt gloam if health gloam <= 70%
        tell The Gloam leans over you and swallows the lamp, bolts and all. It goes down badly, and
            some of its warmth spills over you. While the thing is choking, run for another.
        start swallow 0
    once hurt gloam if health gloam <= 40%
        say It swallows the second lamp, and chokes. Something blind comes groping for the third.
        spawn snuffer at north-rim
        start swallow 0
    once hurt gloam if health gloam <= 15%
        replace all gloam with shrunken-gloam
        start third 0
    on kill gloam
        spawn shrunken-gloam at east-rim
        start third 0
    on timer third
        tell It swallows the third, and that is one too many. Light leaks from every seam. What is left
            is hardly taller than a door, and knows better than to eat the last lamp: it will try to
            blow it out.
        start swallow 0
        goal Light the last lamp, keep it lit, and finish the Gloam beside it.
    on timer swallow
        replace all burning-well-lamp with lamp-stump
        cause stun 5 on gloam
        cause stun 5 on shrunken-gloam
        cause heal 20
    # A thrown flask can light two lamps at once, and so lose both.
    on turn if not any well-lamp and not any burning-well-lamp
        replace all lamp-stump with well-lamp
        say It retches, and the lamps are back on their bolts.
    on enter gloam or enter shrunken-gloam if not any burning-well-lamp
        say It can be cut only while a lamp is burning beside you.
    on ascend
        say The stairs are full of Gloam, and it spits you out by the well. It is the lamps or nothing.
        teleport north-rim
    on kill shrunken-gloam
        give beacon-flame
        replace all tendril with glowcap
        replace all snuffer with glowcap
        replace all lamp-stump with burning-well-lamp
        replace all well-lamp with burning-well-lamp
        replace all gate with raised-gate
        set light
        tell The Gloam comes apart like fog at sunrise, and the flame drops into your hands. To the east
            a gate rattles up. Very faintly, down the shaft of the hoist, you hear a ship's bell.
        goal Carry the flame up in the hoist, beyond the gate to the east.
        become won

state won
    on descend if not has beacon-flame
        say Not without the flame.
        block
    on descend
        say The basket creaks up through the whole height of the keep.
        goto lantern
    once enter hoist
        say The hoist goes to the top of the tower. Press {descend} to ride it.

common
    on enter gate
        say Something below is holding the chain of this gate. Light the lamps and face it.
        block
