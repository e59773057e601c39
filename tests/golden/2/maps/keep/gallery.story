state sealed
    once arrive
        tell Light, after all that dark. The keepers stored their spare lenses here, and the glass has
            not yet heard the news. The rooms have no doors between them, only coloured mirrors. Step
            into one, and you step out of its twin.
        goal Step into the white mirror, to the east.
        start shine 0
        start respite 0
    once turn if at by-white-east
        tell A sunbeam lies across the floor, left over from June. In the east wall the keeper has
            stopped the only door with wax, a yard thick. It would take that beam to melt it, and all
            three of the great lenses behind the beam.

            The slanting mirrors stand on swivels. Walk into one to turn it.
        goal Lead the sunbeam through all three lenses, and then onto the wax in the east wall.
    on enter wax-seal
        say Your lantern barely makes it sweat. It wants the sunbeam, through all three lenses.
        block

    on enter rising-swivel
        replace rising-swivel with falling-swivel
        start turned 0
        block
    on enter falling-swivel
        replace falling-swivel with rising-swivel
        start turned 0
        block
    on timer turned
        add turnings 1
        start shine 0
        start nudge 0

    # Help comes by degrees, and at last the puzzle can be given up.
    on timer nudge if not any wax-seal
        tell The beam turns white. In the east wall the wax leans, sighs, and runs away across the floor.
        start melted 0
    once timer nudge if is turnings >= 12
        say A wet fingertip has written on the glass: THE BEAM CAN GO ANYWHERE YOU CAN. TRY GREEN.
    once timer nudge if is turnings >= 20
        say The fingertip again: THEY SHINE ON BOTH SIDES, YOU KNOW. SEND IT BACK THROUGH THE MIDDLE.
    on timer nudge if is turnings >= 30
        set turnings 24
        ask give-up Small wet footprints have come to stand beside you. Somebody who had to learn
            this by heart is itching to show you. Let him?
    on yes give-up
        set shown
        replace all falling-swivel with rising-swivel
        replace rising-swivel with falling-swivel at north-east
        replace rising-swivel with falling-swivel at far
        say All round the gallery, swivels squeak. The beam turns white, and the wax runs away.
        start shine 0
        start melted 0
    on timer melted
        goal Go through the door that was wax, and take the stairs.
        checkpoint
        become open
        continue

state open
    on enter rising-swivel or enter falling-swivel
        say It is just where it ought to be.
        block

common
    on timer melted if not is shown
        give fire-opal
        say Where the beam was hottest, a drop of it has set hard. You pocket a fire opal.
    on enter slate
        tell OPTICKS, by Wren Hale.

            1. A swivel has two faces and the beam may use both. 2. A beam that goes in at green comes
            out at green. 3. The short way to the door is never hot enough. 4. I would rather be in
            the boat.
        block
    once take tin-whistle
        say You try a note. Far below, something that had been murmuring stops to listen.
    once descend if not has tin-whistle and any tin-whistle
        say You remember what Marta said of a whistle. It is through the blue mirror, if you want it.
        block
    on enter black-mirror if is light and flame shuttered
        say The shutter is not enough. It is the whole gallery that would have to go dark.
        block
    on enter black-mirror if is light
        say Chalked on the frame: WREN'S. KEEP OUT. ONLY WORKS IN THE DARK.
        block
    once enter black-mirror
        say A blanket, some candle ends, a boy's best treasures. He would not mind.
        teleport den
    on enter black-mirror
        teleport den
    once kill reflection
        say It breaks. For a moment you cannot think which hand you write with.

    # The beam is drawn afresh, a stretch at a time. Each swivel has a rule for / and one for \.
    on timer shine
        replace all sunbeam with floor
        replace all burning-lens with lens
        set lenses 0
        replace floor with sunbeam at first-run
        start west-from-west 0
    on timer west-from-west if any rising-swivel at west
        replace floor with sunbeam at west-rise
        start at-north-west 0
    on timer west-from-west
        replace floor with sunbeam at west-fall
        start at-south-west 0
    on timer west-from-east if any rising-swivel at west
        replace floor with sunbeam at west-fall
        start at-south-west 0
    on timer west-from-east
        replace floor with sunbeam at west-rise
        start at-north-west 0
    on timer at-north-west if any rising-swivel at north-west
        replace floor with sunbeam at north-run
        replace lens with burning-lens at north-run
        add lenses 1
        start at-north-east 0
    on timer at-north-west
        replace floor with sunbeam at north-west-stray
    on timer at-north-east if any rising-swivel at north-east
        replace floor with sunbeam at north-east-stray
    on timer at-north-east
        replace floor with sunbeam at east-fall
        start east-from-north 0
    on timer at-south-west if any rising-swivel at south-west
        replace floor with sunbeam at green-run
        replace lens with burning-lens at green-run
        add lenses 1
        start at-far 0
    on timer at-south-west
        replace floor with sunbeam at south-run
        start at-south 0
    on timer at-south if any rising-swivel at south
        replace floor with sunbeam at south-rise
        replace lens with burning-lens at south-rise
    on timer at-south
        replace floor with sunbeam at south-stray
    on timer at-far if any rising-swivel at far
        replace floor with sunbeam at far-stray
    on timer at-far
        replace floor with sunbeam at violet-run
        start east-from-south 0
    on timer east-from-north if any rising-swivel at east
        replace floor with sunbeam at middle-run
        replace lens with burning-lens at middle-run
        add lenses 1
        start west-from-east 0
    on timer east-from-north
        replace floor with sunbeam at last-run
        start at-wax 0
    on timer east-from-south if any rising-swivel at east
        replace floor with sunbeam at last-run
        start at-wax 0
    on timer east-from-south
        replace floor with sunbeam at middle-run
        replace lens with burning-lens at middle-run
        add lenses 1
        start west-from-east 0
    on timer at-wax if is lenses = 3
        replace all wax-seal with floor
    on timer at-wax
        say The wax glistens, and holds. The beam has been through {=lenses} of the three lenses.
