state full
    once arrive
        start respite 0
        goal Find the next stairs down.
    once enter threshold
        say Keep to the causeways. Something ripples between the pillars.
        tell Pillars stand in black water. The stairs go on from an island straight ahead, but the keeper has opened the springs behind him, and the shaft around it is flooded.

            Two sluices could drain it. The north one runs to the sea. The south one runs down through the foundry, and would drown whatever is waiting for you there, along with the keep's store of oil.
        goal Drain the cistern, by the wheel to the north or the one to the south.
    on enter flooded-shaft
        say Too deep. Turn one of the sluice wheels, north or south.
        block
    once enter sea-sluice
        say TO THE SEA, says the lintel. Walk into the wheel to turn it.
    once enter foundry-sluice
        say TO THE FOUNDRY: IN CASE OF FIRE, says the lintel. Walk into the wheel to turn it.

    on enter sea-wheel
        ask to-sea Send the water out to sea? The foundry below will stay alight, with its forge, its store of oil, and whatever has moved into the furnaces.
        block
    on enter foundry-wheel
        ask to-foundry Send the water through the foundry? It will drown whatever has moved into the furnaces, and with it the forge, the light and the store of oil.
        block
    on yes to-sea
        say The cistern sighs and empties into the night.
        start drain 0
    on yes to-foundry
        set flooded
        say The water drops away, and far below something hisses for a long time.
        start drain 0
    on timer drain
        replace all flooded-shaft with silt
        replace all sea-wheel with turned-wheel
        replace all foundry-wheel with turned-wheel
        goal Walk back to the middle of the cistern, and cross the mud to the stairs.
        become drained

state drained
