common
    once arrive
        tell The baths came to the boil eleven days ago, with the Mayor at the far end. He has governed
            from there since. His meals are thrown.

            There are five baths, and water for three. An empty one can be walked across. Each wheel
            runs one bath into another.
        goal Reach the Mayor, beyond the long bath at the east end. Walk into a wheel to use it.
        checkpoint
    on ascend
        goto town at from-baths
    on enter oddie
        speaker Mrs Oddie
        say The long bath empties two ways. Use one to get about, and save the north-east wheel for last.

    on enter north-west-wheel
        ask north-west This wheel joins the south bath and the long bath. Turn it?
        block
    on yes north-west if any boiling-bath at south-bath and any dry-bath at long-bath
        replace boiling-bath with dry-bath at south-bath
        replace dry-bath with boiling-bath at long-bath
        say The south bath ran out into the long bath.
    on yes north-west if any boiling-bath at long-bath and any dry-bath at south-bath
        replace boiling-bath with dry-bath at long-bath
        replace dry-bath with boiling-bath at south-bath
        say The long bath ran out into the south bath.
    on enter north-east-wheel
        ask north-east This wheel joins the west bath and the long bath. Turn it?
        block
    on yes north-east if any boiling-bath at west-bath and any dry-bath at long-bath
        replace boiling-bath with dry-bath at west-bath
        replace dry-bath with boiling-bath at long-bath
        say The west bath ran out into the long bath.
    on yes north-east if any boiling-bath at long-bath and any dry-bath at west-bath
        replace boiling-bath with dry-bath at long-bath
        replace dry-bath with boiling-bath at west-bath
        say The long bath ran out into the west bath.
    on enter south-west-wheel
        ask south-west This wheel joins the north bath and the south bath. Turn it?
        block
    on yes south-west if any boiling-bath at north-bath and any dry-bath at south-bath
        replace boiling-bath with dry-bath at north-bath
        replace dry-bath with boiling-bath at south-bath
        say The north bath ran out into the south bath.
    on yes south-west if any boiling-bath at south-bath and any dry-bath at north-bath
        replace boiling-bath with dry-bath at south-bath
        replace dry-bath with boiling-bath at north-bath
        say The south bath ran out into the north bath.
    on enter south-east-wheel
        ask south-east This wheel joins the east bath and the south bath. Turn it?
        block
    on yes south-east if any boiling-bath at east-bath and any dry-bath at south-bath
        replace boiling-bath with dry-bath at east-bath
        replace dry-bath with boiling-bath at south-bath
        say The east bath ran out into the south bath.
    on yes south-east if any boiling-bath at south-bath and any dry-bath at east-bath
        replace boiling-bath with dry-bath at south-bath
        replace dry-bath with boiling-bath at east-bath
        say The south bath ran out into the east bath.
    on yes north-west or yes north-east or yes south-west or yes south-east
        say The pipes knocked, and nothing moved. One of the two must be full, and the other empty.

    on enter mayor if not is steam
        goal Turn the steam cock, the red wheel north of the Mayor.
        continue
    on enter mayor if is mayor-sworn
        speaker Mayor Pugh
        say I have always said so. Is there a towel?
    on enter mayor
        speaker Mayor Pugh
        choose mayor He was very pink, and very clean. "There is no emergency," he said. "I am here by
            choice."
        option steam We need steam for the pit cage.
        option duty Streets are falling in. Will you not say why?
        option policy Show him the Company's policy.
            if is policy
    on answer mayor steam
        speaker Mayor Pugh
        say The red wheel, behind me. I do not see you turn it. I have soap in my eyes.
    on answer mayor duty
        speaker Mayor Pugh
        tell "I was nine in the hard winter. There were five of us in the bed, and in the morning there
            were four. Nobody in this town has been cold since. If I say that word, you will put it
            out, and who buys the coal? You?

            "Show me who pays. The Company had papers, in its office down in the Row."
    on answer mayor policy if not is mayor-sworn
        everyone
        set mayor-sworn
        add sworn 1
        speaker Mayor Pugh
        tell He read it twice, holding it clear of the water. He asked how much coal that was, and we
            told him. He asked if that was every house, and every winter. We said that it was.

            He stood up. We wish that he had not. "FIRE," said the Mayor.
        speaker
        tell Mrs Oddie looked at the clock, and did up her chinstrap.

            "Whereabouts, sir?" she said. She had had it ready for forty-one years.
        say Witnesses: {=sworn} of 3.

    on enter steam-cock if is steam
        say It stood at PIT.
        block
    on enter steam-cock
        everyone
        set steam
        replace all boiling-bath with water
        tell We turned it from MAYOR to PIT. Across the town, something large cleared its throat. The
            baths went off the boil, and could be waded.
        continue
    on enter steam-cock if is mayor-sworn
        goal Go back to town.
        block
    on enter steam-cock
        goal Have a word with the Mayor, and go back to town.
        block
