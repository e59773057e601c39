# `fate` is set in the Grate: drowned, potted or kept.
state inquiry
    on arrive if is fate kept
        tell We came up behind the pithead at dawn, without her. The grass was warm. A window was open,
            and somebody was snoring.
        goal Say your goodbyes, and give the report to the mail coach at the west end.
        become morning
    on arrive if is fate
        replace all lawn with snow
        tell We came up behind the pithead at dawn. Something touched our face, and we brushed it off,
            and it happened again.

            All down the street, doors were opening.
        goal Say your goodbyes, and give the report to the mail coach at the west end.
        become morning
    once arrive
        say Walk with the arrow keys, and into people to talk. {travel} lists places, and {goal} your goal.
        goal Find the claimant, Mrs Oddie, at the engine house north of the square.
    on arrive if is hose and is steam
        goal Ride the pit cage down, at the east end. Witnesses so far: {=sworn} of 3.
        checkpoint
    on arrive if is hose
        goal Get steam for the pit cage from the baths, north-east of the square.
        checkpoint
    on arrive if is steam
        goal Fetch the hose from the peach house, due north of the square.
        checkpoint
    on arrive if is teapot
        goal Fetch the hose from the peach house (north), and steam from the baths (north-east).
        checkpoint

    on enter oddie if not is met
        speaker Mrs Oddie
        choose claim A small old woman in a brass helmet was polishing a fire engine. "You took your
            time," she said. "I wrote in June."
        option teapot We have come about the teapot.
        option warm Why is the ground warm?
        option engine Does the engine get much use?
    on answer claim warm
        speaker Mrs Oddie
        choose claim "That's the Lodger. He lives downstairs. He's never been any trouble." She said it
            loudly, towards the street, like a child saying grace.
        option teapot We have come about the teapot.
        option engine Does the engine get much use?
    on answer claim engine
        speaker Mrs Oddie
        choose claim "Forty-one years, and never called out. You can't be called out unless somebody
            shouts it. Nobody here will say the word."
        option teapot We have come about the teapot.
        option warm Why is the ground warm?
    on answer claim teapot if not is met
        everyone
        set met
        set sworn 0
        ally oddie
        speaker Mrs Oddie
        tell "It's at my house. Nine, Providence Row." She took down an axe. We asked if it was far.

            "About ninety feet," she said.
        speaker
        goal Take the ladder south of the square down to Providence Row. The shop is west of here.
        checkpoint
    once enter oddie
        speaker Mrs Oddie
        say Fill your lamp at the drum in the square. It's free. Nobody else has a use for it.

    on descend if not is met
        say We had no business there until we had seen the claimant.
        block
    on descend if at ladder
        goto row at top
    on descend if not is teapot
        speaker Mrs Oddie
        say Teapot first. The ladder's south of the square.
        block
    on descend if at garden-door
        goto garden at top
    on descend if at bath-steps
        goto baths at top
    on descend if not is steam
        speaker Mrs Oddie
        say It won't wind without steam. The Mayor has all that, at the baths.
        block
    on descend if not is hose
        speaker Mrs Oddie
        say Not without my hose. Quill has it, in the peach house.
        block
    on descend
        goto pit at top
    on enter ladder or enter garden-door or enter bath-steps or enter cage
        say Press {descend} to go in.
    on enter mail-coach
        say The Office does not accept half a report.
        block

    on enter garland
        speaker Miss Garland
        choose wares "Everything for the cold snap," she said. Our purse stood at {=shilling}s.
        option poker A poker, 6s. Hits far harder than a measuring rod.
            if has 6 shilling
        option scuttle A coal scuttle, 3s. Worn on the head, it softens blows.
            if has 3 shilling
        option gloves Oven gloves, 5s. You will not catch alight.
            if has 5 shilling
        option blanket A blanket, 3s. Makes you harder to hit.
            if has 3 shilling
        option irons Two flat irons, 2s. For throwing.
            if has 2 shilling
        option oil A flask of oil, 1s.
            if has shilling
        option trade How is trade?
    on answer wares poker
        spend 6 shilling
        give poker
        say She had to look up the price. Press {equip} to wield it.
    on answer wares scuttle
        spend 3 shilling
        give coal-scuttle
        say She did not ask. Press {equip} to put it on.
    on answer wares gloves
        spend 5 shilling
        give oven-gloves
        say She blew the dust off each one. Press {equip} to put them on.
    on answer wares blanket
        spend 3 shilling
        give blanket
        say "It's starting," she whispered. Press {equip} to put it on.
    on answer wares irons
        spend 2 shilling
        give flat-iron
        say Press {fire} to throw one.
    on answer wares oil
        spend shilling
        give oil-flask
        say Press {pour} to pour it into the lantern, or {fire} to throw it alight.
    on answer wares trade
        speaker Miss Garland
        tell "Father bought nine hundred blankets in the hard winter. They came the day after it turned
            warm. He died saying it couldn't last."

            She straightened a hot-water bottle. "I'd witness anything you like, but I am an interested
            party."

    on enter crake
        speaker Mr Crake
        choose bread He was filling in a very small grave. "Bloomer," he said. "Forty minutes."
        option loaf A loaf, 1s. Mends wounds.
            if has shilling
        option dead Do the dead not mind?
        option crust Why is the bread so pale?
    on answer bread loaf
        spend shilling
        give loaf
        say He dug one up. Press {quaff} to eat it.
    on answer bread dead
        speaker Mr Crake
        tell "I keep them to the north side, where it's cooler. Old Mrs Pugh does a nice tin loaf, but
            I don't tell the family."

            We asked what made the ground hot. He said that he was chapel, and didn't pry.
    on answer bread crust
        set oven
        speaker Mr Crake
        tell "Ground won't brown it. I had a crust once, at my aunt's." He looked round. "I've built an
            oven. In the vestry. Brick, with a door. I go and look at it.

            "Only you'd need a bit of you-know-what to put in it, and there's not a grate in town will
            draw. He takes all the air. If you ever come by a small one, I'd give it a good home."

    on enter dot
        speaker Dot
        choose dot "Are you the police?" We said that we were insurance. She was disappointed.
        option lodger Who is the Lodger?
        option who Who else might tell us so?
        option snow Have you never played in the snow?
        option blanket Give her a blanket.
            if has blanket and not is dot-wrapped
    on answer dot lodger
        speaker Dot
        tell "It's a fire. It's a great big fire, in the coal. Fire, fire, fire." A window shut across
            the square.

            We were sorry to tell her that a witness must be over twenty-one.
    on answer dot who
        speaker Dot
        tell "Mr Tench would, if he could see where he lives. Mr Quill says it to his tree. The Mayor
            would say anything for money, but it has to be written down."
    on answer dot snow
        speaker Dot
        tell "I'm not allowed past the sign. I brought some back in a jar once." She showed us. It was
            a jar of water. "It was better before."
    on answer dot blanket
        spend blanket
        set dot-wrapped
        give loaf
        speaker Dot
        tell "What's it for?" We said that she might find out. She gave us her dinner for it.

state morning
    on descend
        say We had seen all that we needed to.
        block
    on enter oddie if is fate potted
        speaker Mrs Oddie
        say Don't jog me. He's asleep.
    on enter oddie
        speaker Mrs Oddie
        say One call in forty-one years, and I put it out. You can write that down.
    on enter garland if is fate kept
        speaker Miss Garland
        tell "It can't last," she said, and went on dusting.
    on enter garland
        speaker Miss Garland
        tell There was a queue. She had waited all her life to name her price, and she was handing
            blankets over the counter for nothing, crying with rage.
    on enter crake if is fate potted
        speaker Mr Crake
        tell He lifted the lid of the teapot, and took off his hat. "Does he like beech?" he said.
            "I've been saving some beech."
    on enter crake if is fate kept
        speaker Mr Crake
        tell He asked where Mrs Oddie was. We told him. He put a loaf in a bucket, and went to find
            ninety fathoms of string.
    on enter crake
        speaker Mr Crake
        tell He dug up the morning's batch. It was dough. He stood a while, and then he buried it again
            and said a few words.
    on enter dot if is fate kept
        speaker Dot
        tell "Did you see it? Did you tell them?" We said that we had found nothing. She looked at our
            eyebrows, which were gone.
    on enter dot if is dot-wrapped
        speaker Dot
        tell Only her face showed. She had her tongue out, and the jar open beside her, filling up.
            "So that's what it's for," she said.
    on enter dot
        speaker Dot
        tell She was hopping from one blue foot to the other. "It hurts!" she said. "Nobody said it
            hurts!" She would not go in.

    on enter mail-coach
        ask post Hand in the report, and leave Cold Harrow?
        block
    on yes post if is fate kept
        everyone
        tell Sirs, we found no fire at Cold Harrow. The climate is unusual. The teapot was dropped.

            Some streets may settle in the coming years, but more slowly than before. A competent
            person lives on the premises. We have paid her the four shillings ourselves, and ask to be
            given some other kind of work.
        win You found no fire, and left Mrs Oddie to keep it.
    on yes post if is cause arson
        everyone
        tell As to the cause: it was set, by E. Oddie, then aged twenty-nine. She asked us to spell it
            correctly. The magistrate was five years old that winter, and has mislaid the papers twice.
        continue
    on yes post if is cause company
        everyone
        tell As to the cause: the Harrow Coal Company locked a shed. We understand that two of you sat
            on its board. We have kept a copy of this page.
        continue
    on yes post if is cause weather
        everyone
        tell As to the cause: it was a very cold winter.
        continue
    on yes post if is tree-burnt
        everyone
        tell We also burned a peach tree. It was not insured. Mr Quill has not spoken since, except
            the once.
        continue
    on yes post if is fate potted
        everyone
        tell Sirs, the fire at Cold Harrow is now nine inches across, and lives in the vestry. As it is
            kept on purpose, the policy is void, and you owe nothing.

            The town is cold and poor. It spends its evenings in one room, and Mrs Oddie has the chair
            by the oven door. We enclose a crust. Please pass it round.
        win You brought the Lodger upstairs in a teapot.
    on yes post if is sworn >= 3
        everyone
        tell Sirs, there was a fire at Cold Harrow. It is out. Three householders have said so, and we
            enclose their marks.

            You owe the town forty thousand pounds, which will keep it in coal for a century. We
            understand that this is all the money you have. Please add four shillings for the teapot.
        win You put out the fire, and made the Office pay.
    on yes post
        everyone
        tell Sirs, there was a fire at Cold Harrow. It is out. We had {=sworn} of the three witnesses
            required, so you owe nothing, and we thank you for the bonus.

            No more streets will fall. The first carts left on Thursday. Mrs Oddie says that she will
            stay until the last, in case of chimneys.
        win You put out the fire, and the town went cold.

common
    on enter pump
        cause heal 100
        say It ran hot, and did us good.
        block
    on enter oil-drum
        cause refuel 1200
        block
