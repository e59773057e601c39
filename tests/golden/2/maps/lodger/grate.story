state clinker
    once arrive
        cause heal 100
        cause refuel 600
        cause stun 12 on lodger-clinker
        tell The roof came down behind us. Ahead was a room as big as a church, and all the walls were
            alight. In the middle something lay curled up, in a coat of cinders.

            "Hello, my lad," said Mrs Oddie. "It's about the rent."
        goal Walk into the standpipe nearest the Lodger, and strike him while he stands in water.
        checkpoint
    on enter oddie
        speaker Mrs Oddie
        say I'll keep him talking. You get to the standpipe nearest him.
    on hurt hero if not any water
        speaker Mrs Oddie
        say You'll not dent him dry. Get to a standpipe!
    on kill lodger-clinker
        remove all water
        stop dry
        spawn lodger-running at nest
        everyone
        tell The coat burst, and what was inside ran back to its bed and stood up on four legs. It was
            eleven hands high. It shook its mane.

            "That's not him," said Mrs Oddie. "It only ever met the one animal. That's not him." She
            had to say it again.
        goal Fight him. When dust (!) falls on you, step aside at once.
        become running

state running
    on enter oddie
        speaker Mrs Oddie
        say Watch the roof! And keep out of his hoofprints.
    on kill lodger-running
        replace all live-coal with dead-coal
        replace all hoof-fire with floor
        spawn lodger-starving at nest
        cause heal 20
        everyone
        tell He drew one breath, and took the fire out of all the walls, and it was not enough. It went
            quite dark. There was one flame left in the whole pit, and we were holding it.
        goal Starve him: shutter the lantern with {lantern}, and fight in the dark.
        checkpoint
        become starving

state starving
    on enter oddie or hurt hero if not flame shuttered
        speaker Mrs Oddie
        say You're feeding him! Shut that lamp!
    on kill lodger-starving
        spawn lodger-small at nest
        everyone
        tell What was left crept back to the middle of the room, and tried to get under a lump of coal.
            Mrs Oddie had the hose pointed at it. The nozzle was going up and down.

            "You say," she said. "I did the deciding last time."
        goal Open the lantern. Walk into the Lodger, in the middle of the room, and decide.
        become small

state small
    on enter lodger-small
        choose fate It was about the size of a cat. Without it, the town would be cold by morning. We had
            {=sworn} of the 3 witnesses that would make the Office pay.
        option drown Put it out.
        option keep Let it live here, with somebody to keep it off the pillars.
        option pot Take it up in the teapot, if anyone has an oven. A kept fire voids the policy.
            if is oven
    # Two of a party may have the menu open; the first answer leaves this state.
    on answer fate drown
        everyone
        set fate drowned
        remove all lodger-small
        tell She did it properly, from the edges in. It took four seconds. Then she went on for a good
            while longer.
        continue
    on answer fate keep
        everyone
        set fate kept
        replace all oddie with oddie-seated
        replace all dead-coal with live-coal
        tell We had not said who. She was already unwinding the hose.

            "He only wanders because nobody comes," she said. "I'll keep him to the east side, away
            from the school. Tell Crake to lower something down." She sat, and got out the teapot.
        continue
    on answer fate pot
        everyone
        set fate potted
        remove all lodger-small
        tell She took off the lid and put in a bit of coal, and looked the other way. After a while he
            got in. A thread of smoke came out of the spout.

            "Now there's something wrong with it," she said.
        continue
    on answer fate drown or answer fate keep or answer fate pot
        remove fallen-roof at way-out
        say The roof groaned. To the east, a heap of stone slid away from an old drift.
        goal Leave by the drift, at the east end. Be ready to run.
        become decided

state decided
    on enter oddie-seated
        speaker Mrs Oddie
        say Go on. That drift won't stand all night, and he's shy of company.
    on descend
        goto drift

common
    on timer dry
        remove all water
        say The water boiled away.
    on enter pipe-1
        replace floor with water at quarter-1
        continue
    on enter pipe-2
        replace floor with water at quarter-2
        continue
    on enter pipe-3
        replace floor with water at quarter-3
        continue
    on enter pipe-4
        replace floor with water at quarter-4
        continue
    on enter standpipe
        start dry 30
        say Mrs Oddie coupled the hose, and that quarter of the room was awash. It would not last.
        block
