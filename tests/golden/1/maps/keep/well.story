state no-lamps
    once enter threshold
        tell The well is as wide as a threshing floor. "I'm cold," says a boy's voice, a long way down. "Is that another light? Bring it closer." Four cold lamps stand round the walls. Walk into each to light it. Rest before you light the last.
    on enter cold-lamp
        replace cold-lamp with lit-lamp
        spawn tendril at north-rim
        say One. "Not there," says the voice. "Down here." Something feels its way over the rim.
        block
        become one-lamp

state one-lamp
    on enter cold-lamp
        replace cold-lamp with lit-lamp
        spawn tendril at south-rim
        say Two. "Stop that," says the voice, and forgets for a moment to be a child's.
        block
        become two-lamps

state two-lamps
    on enter cold-lamp
        replace cold-lamp with lit-lamp
        spawn tendril at north-rim
        spawn tendril at south-rim
        say Three. The well has begun to fill, and not with water.
        block
        become three-lamps

state three-lamps
    on enter cold-lamp
        replace cold-lamp with lit-lamp
        spawn false-wren at east-rim
        set light
        tell Four. The lamps find one another across the room, and there is no dark left to hide in. Something small climbs out of the well, and walks towards you with its knees bending the wrong way.
        block
        become fighting

state fighting
    on kill false-wren
        spawn gloam at east-rim
        spawn tendril at north-rim
        replace all lit-lamp with cold-lamp
        clear light
        tell The shape of the boy comes off like a glove. The hand that wore it rises out of the well, and goes on rising, with the beacon's flame burning somewhere inside. It breathes once, and all four lamps go out.
        tell In the dark there is no end to it. But it is slower than you, and it put out the lamps for a reason. They stand where you left them: walk into any one.
        become snuffed

state snuffed
    on enter cold-lamp
        replace all cold-lamp with lit-lamp
        replace all gloam with shrunken-gloam
        set light
        say The wick takes, and the other three answer. The Gloam shrinks from them until you can see where it ends.
        block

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
    on kill gloam or kill shrunken-gloam
        give beacon-flame
        replace all tendril with glowcap
        replace all cold-lamp with lit-lamp
        replace all gate with raised-gate
        set light
        tell The Gloam comes apart like fog at sunrise, and the flame drops into your hands. To the east a gate rattles up. Very faintly, down the shaft of the hoist, you hear a ship's bell.
        become won
    on enter gate
        say Something below is holding the chain of this gate. Light the lamps and face it.
        block
