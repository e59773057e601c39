common
    once arrive
        tell The cage fell for a full minute. At the bottom the rails were too hot to stand on. Mrs Oddie
            set off without looking at the signs. We noted that she knew the way.
        goal Find the way through the old workings, by the stable to the south-east.
        checkpoint
    on ascend
        goto town at from-pit
    once enter gas-warning or enter marsh-gas
        speaker Mrs Oddie
        say That's gas. A low flame is safe. A bright one sets it off, and so does a firedamp bursting, so don't stop in it to fight.
    on enter oddie if is cause and not is tallied
        speaker Mrs Oddie
        say His was the fourth stall. I can't go in. You look.
    once enter oddie if health hero < 70%
        speaker Mrs Oddie
        say Light the braziers, and rest by them. You're no use to me tired.

    once turn if at stable
        speaker Mrs Oddie
        tell She stopped in the stable, and took off her helmet.

            "The men were out on strike, so the Company locked the coal shed. That was November. By
            February we had buried eleven, and none of them was ten years old. And all that coal down
            here, doing nothing.

            "It took one match. By morning the ice was running off the roofs. They all know. That's why
            they won't say it. They think they're being kind."
        tell "I counted the tallies first. I counted them three times. Every man was up.

            "Ponies don't have tallies. His name was Bishop."
        speaker
        choose cause The form has a box for the cause of the fire. It is an inch long. She watched us
            get out the pencil.
        option arson Write "Set by E. Oddie."
        option company Write "A locked coal shed."
        option weather Write "Weather."
        goal Go on east and north from the stable, to the boarded heading.
        checkpoint
    on answer cause arson
        set cause arson
        speaker Mrs Oddie
        say Thank you. Two Ds. I've been waiting for somebody to write it down.
    on answer cause company
        set cause company
        speaker Mrs Oddie
        say That's true as well. They won't like it, your directors.
    on answer cause weather
        set cause weather
        speaker Mrs Oddie
        say So you're kind too. I had hoped for better, from insurance.
    on enter pony-bones if not is brass
        set brass
        say There were no bones. He had broken his halter, and gone to look for the way out. We took the name plate off it.
        block
    on enter tally-board if is brass and not is tallied
        everyone
        set tallied
        tell We hung BISHOP on the empty hook. Mrs Oddie counted the board, with her finger, all the way
            along.

            "All up," she said. Somewhere ahead of us, iron rang twice on stone.
        block
    on enter tally-board if not is tallied
        say Two hundred brass tallies, and one bare hook. Something in the stalls might hang on it.
        block

    on enter last-heading if any stopping
        goal Blow in the stopping: stand next to the gas, not in it, set a bright flame with {lantern}, and wait a turn.
    on enter stopping
        say The planks would not shift. The gas would do it, if we stood well back at its end.
        block
    once turn if not any stopping
        say The stopping went in, and a red light came out. Turn the flame down again, to spare the oil.
        goal Go down to the Lodger.
    on descend if not is cause
        choose cause There was still the box for the cause of the fire.
        option arson Write "Set by E. Oddie."
        option company Write "A locked coal shed."
        option weather Write "Weather."
        block
    on descend
        ask down There would be no coming back this way. We had {=sworn} of the 3 witnesses. Go down?
        block
    on yes down
        goto grate
