common
    on arrive if is tallied
        replace floor with hoofprint at pony-road
        continue
    on arrive
        cause heal 100
        cause refuel 300
        start collapse 160
        start first-fall 45
        start second-fall 95
        start third-fall 130
        start first-creak 33
        start second-creak 80
        start third-creak 118
        tell The props in the drift were charcoal, and had stood for years out of habit. The first one
            broke as we passed it.

            The Office has a rule against running.
        continue
    on arrive if is tallied
        tell A line of small blue hoofprints went ahead of us, and did not hesitate at the turnings.
        goal Follow the hoofprints, and do not explore. The roof is falling from this end: {=collapse} turns to get out.
        checkpoint
    on arrive
        goal Run north-east, and do not explore. The roof is falling from this end: {=collapse} turns to get out.
        checkpoint
    on timer first-creak if at first-stretch
        say The props over our heads began to tick. This length had {=first-fall} turns left in it.
    on timer second-creak if at second-stretch
        say Grit ran down our collar. This length had {=second-fall} turns left in it.
    on timer third-creak if at third-stretch
        say The roof had come down to meet us. This length had {=third-fall} turns left in it.
    on timer first-fall
        replace floor with roof-fall at first-stretch
        say The bottom of the drift came in. {=collapse} turns left.
    on timer second-fall
        replace floor with roof-fall at second-stretch
        say Another length went, and the wind of it took our hat. {=collapse} turns left.
    on timer third-fall
        replace floor with roof-fall at third-stretch
        say The props were going off like a drum roll. {=collapse} turns left!
    on timer collapse
        die The drift fell in. This report was found in a tin.
    on enter oddie
        speaker Mrs Oddie
        say Don't wait for me, I'm quicker than I look. {=collapse} turns!
    on enter stairs-up or ascend
        stop collapse
        goto town at from-pit
