state following
    once arrive
        say No lamp has ever hung past this room. A boy is standing in the way out, shining.
        start respite 0
        goal Walk right up to the boy.
    once enter first-meeting
        remove wren at first-stand
        spawn wren at second-stand
        replace floor with footprint at first-trail
        say The boy turns and runs. His footprints shine.
        goal Follow the shining footprints. The old keepers sleep sounder if your shutter is closed.
    once enter second-meeting
        remove wren at second-stand
        spawn wren at third-stand
        replace floor with footprint at second-trail
        say "It isn't me in the well," he says. "It only does my voice." And he is off again.
    once enter third-meeting
        remove wren at third-stand
        spawn wren at last-stand
        replace floor with footprint at third-trail
        say "I saw the light all the way in. It was just a big wave. I keep telling him."
    once enter last-meeting
        say "He can't hear me over it," says the boy. "You try. He's by the gate. Go right up to him."
        goal Walk into Keeper Hale, by the gate to the south.
        checkpoint
    on enter wren
        say "He always heard my whistle. Even in a gale."
    on enter gate
        say The old man has the gate chain wound round his arm. Talk to him.
        block
    on enter hale if has tin-whistle
        spend tin-whistle
        tell You blow the tin whistle, badly. The old man's head comes round, and for the first time he sees who is standing beside you. They do not say much. After a while there is only a wet place on the floor.
        tell "It is called the Gloam," says Hale. "The keep was built to sit on it, and I have fed it the flame. Light the four lamps round the well and it must come up. It cannot be cut except by lamplight, so stand close by one, and when you lose that one, run for the next. Take my coat. I shall see to the stairs."
        remove wren at last-stand
        replace all cold-lamp with lit-lamp
        replace all gate with raised-gate
        give keepers-coat
        say The coat is heavier than it looks. Press {equip} to put it on.
        set hale-woken
        goal Go down to the well, and take back the flame.
        become woken
    on enter hale
        tell "Hush," says the old man. "That's my boy down there. I gave him the flame, and he says he is still cold. He won't come up unless the four lamps are lit, and I have nothing left to light them with." He sees your lantern, and lets go of the chain.
        replace all gate with raised-gate
        goal Go down to the well; or first fetch Wren's whistle from the gallery, two floors up.
        become unwoken

state unwoken
    on enter wren
        say "My whistle's in the schoolroom, through the blue mirror. If you had time."
    on enter hale if has tin-whistle
        spend tin-whistle
        tell You blow the tin whistle, and the old man sees at last who is standing beside you. When he can speak, he says: "Then what have I been feeding? Take my coat, and go and get it back."
        remove wren at last-stand
        replace all cold-lamp with lit-lamp
        give keepers-coat
        say The coat is heavier than it looks. Press {equip} to put it on.
        set hale-woken
        goal Go down to the well, and take back the flame.
        become woken
    on enter hale
        say "Four lamps," he says. "Tell him his father is here."

state woken
    on enter hale
        say "Four lamps. Never fight it in the dark. Light one, and keep your back against it."
