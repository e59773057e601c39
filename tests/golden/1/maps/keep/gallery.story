state bright
    once arrive
        tell Light, after all that dark. The keepers stored their spare lenses here, and the glass has not yet heard the news. The rooms have no doors between them, only mirrors. Step into one, and you step out of its twin. To reach one quickly, press {travel}, then Tab until it is chosen.
    once take silver-key
        say Now back through violet and green to the great lens, and on through the amber mirror.
    once take tin-whistle
        say You try a note. Far below, something that had been murmuring stops to listen.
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
