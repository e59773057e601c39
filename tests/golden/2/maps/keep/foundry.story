state unseen
    on arrive if is flooded
        replace all furnace with dead-furnace
        replace all molten-brass with slag
        replace all embers with water
        replace all furnace-imp with mud-crab
        replace all slag-hound with rubble
        replace all founder with drowned-founder
        remove oil-flask at oil-shelves
        tell Your flood has been here before you. The furnaces are out, the river of brass has set hard, and shapes like dogs lie in it, mid-stride. It is very quiet, and very dark. The stairs are at the far east end.
        start respite 0
        goal Cross the foundry to the stairs in the east. The forge, north-east, is worth a look.
        become drowned
    on arrive
        tell Heat comes up the stairs to meet you. The keeper carried the flame through here, and the furnaces have not been the same since. The stairs are at the far east end, over the bridge. The forge is on that side too, to the north.
        start respite 0
        goal Cross the foundry to the stairs in the east. The forge, north-east, is worth a look.
        become alight

state alight
    once enter oil-store
        say Every cask you ever rowed out here, and something small and burning sitting among them.
    once enter forge
        say Behind the north door is the forge, with a blade left half made. Walk into the anvil to finish it.
    once enter anvil
        give sunsteel-blade
        say You are no smith, but the metal knows its business. You have a sunsteel blade: press {equip} to wield it.
        block
    once enter casting-pit
        say The floor shakes at even intervals. It is slow: you could run for the stairs.

state drowned
    once enter oil-store
        say The casks are stove in. A year of light is spread in rainbows on the floor.
    once enter forge
        say Behind the north door is the forge. Walk into the anvil to see what the water left.
    once enter anvil
        give mace
        say The blade on the anvil has cracked in the cold. You take the smith's mace instead: press {equip} to wield it.
        block
    once enter casting-pit
        say Something large grinds, stops, and grinds again.

common
    on enter anvil
        say There is nothing more to be made here.
        block
