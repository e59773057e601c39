common
    once arrive
        tell Providence Row went down on a Sunday in June, all in one piece, with the milk on the steps.
            Nobody was hurt. The town calls it the Lower End.
        goal Inspect the teapot at number nine, at the far east end of the Row.
        say Walk into a street lamp to light it, and into an enemy to fight. {explore} explores.
        checkpoint
    on ascend
        goto town at from-row
    once turn if not any street-lamp
        set row-lit
        say That was all four lamps. For the first time one could see the roof. Mr Tench should be shown it.
    once enter main
        speaker Mrs Oddie
        say That's the water main. It's over your lamp. Press {lantern} and shutter it before you swim.
    once enter number-nine
        speaker Mrs Oddie
        say Wipe your feet. And don't tread on the rug, it's turned.
    once enter oddie if is teapot
        speaker Mrs Oddie
        say Back up the ladder, when you're done. Press {ascend} and your legs will find it.
    once enter oddie if not is teapot
        speaker Mrs Oddie
        say Follow the cobbles. Mine's the last house, over the water.

    on enter tench if is tench-sworn
        speaker Mr Tench
        say I'll come up presently. I'd like to finish the paper.
    on enter tench if is row-lit
        everyone
        set tench-sworn
        add sworn 1
        give shilling
        speaker Mr Tench
        tell He came to the door in his slippers, and looked up for a long time. There were roots
            hanging out of the sky.

            "Ida went up for the shopping," he said. "She shouts down that I'm to come and live at her
            sister's. I thought she was being difficult." He sniffed the air. "That's a fire, isn't
            it?"

            We asked him to sign. He tipped us a shilling.
        speaker
        say Witnesses: {=sworn} of 3.
    on enter tench
        speaker Mr Tench
        choose tench "Nights are drawing in," he said.
        option fallen Sir, your house is ninety feet underground.
        option paper What is in the paper?
    on answer tench fallen
        speaker Mr Tench
        tell "I think I'd have noticed. It's the council. They've not lit the street lamps since June.
            Four lamps, and I pay rates on all of them. You get those lit, and I'll come out and look at
            whatever you like."
    on answer tench paper
        speaker Mr Tench
        tell "Fine spell to continue," he said. He was holding it upside down.

    on enter deed-box if is policy
        say Nothing else in it but a key, labelled COAL SHED.
        block
    on enter deed-box
        everyone
        set policy
        tell In the Company's deed box we found a policy on the whole town, for forty thousand pounds,
            paid up for ever. We knew the letterhead. Sirs, it is one of ours.

            We considered putting it back. The Mayor ought to see it.
        block

    on enter dresser if is teapot
        say The rest of the china was not claimed for.
        block
    on enter dresser
        set teapot
        everyone
        tell The teapot was brown, and held two pints. We turned it over twice. We told the claimant
            that there was nothing wrong with it.
        speaker Mrs Oddie
        tell "No, there isn't," she said, and hung it on her belt. "I wrote about the street, and the
            chapel wall, and the smell. Nobody came. But send in for four shillings you're not owed,
            and here you are.

            "The seam's alight. It's eating the pillars, and the school is next. I mean to go down to
            him. I'll want my hose back from Quill, and steam for the cage from the Mayor."
        speaker
        tell We explained Clause Nine. The Office pays for a fire only if three householders will say
            that there was one. She was the claimant, and did not count.

            "Then you've the harder job," she said.
        goal Climb back to town, for the hose and the steam. Witnesses so far: {=sworn} of 3.
        checkpoint
        block
