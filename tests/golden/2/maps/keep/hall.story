state strangers
    once arrive
        tell The drips of oil go on east. It smells of cold mutton down here.

            At the foot of every stair the keepers left a bench and a cruse of oil, and you use both.
            If the worst happens, you can begin again from the last of them.
        start respite 0
        goal Follow the drips of oil, to the east.
    once enter hall-door
        say Supper is still on the tables. Behind a door to the south, someone is swearing.
        goal Find whoever is swearing, through a door on the south side of the hall.
    on enter kitchen or enter marta if has tinderbox
        tell Over by the cold hearth, Marta the cook raises a ladle, then lowers it. "The oil, is it? You're late. Keeper Hale took the flame out of the beacon and carried it down the cellar stairs, and every fire in the house went out behind him. Is that my tinderbox? Bring it here."
        goal Walk into Marta to give her the tinderbox.
        checkpoint
        become errand
    on enter kitchen or enter marta if has iron-key
        tell Over by the cold hearth, Marta the cook raises a ladle, then lowers it. "The oil, is it? You're late. Keeper Hale took the flame out of the beacon and carried it down the cellar stairs, and every fire in the house went out behind him."
        tell "I have the cellar key, and I'll not send anyone down there cold. That's the steward's key you have there, and I shan't ask how. It opens the larder, east of here. Fetch me my tinderbox."
        goal Fetch the tinderbox from the larder, east of the kitchen.
        checkpoint
        become errand
    on enter kitchen or enter marta
        tell Over by the cold hearth, Marta the cook raises a ladle, then lowers it. "The oil, is it? You're late. Keeper Hale took the flame out of the beacon and carried it down the cellar stairs, and every fire in the house went out behind him."
        tell "I have the cellar key, and I'll not send anyone down there cold. Fetch my tinderbox from the larder, east of here. The steward has the iron key to that, in his room off the north side of the hall. Don't stop to chat. He isn't himself."
        goal Take the iron key from the steward's room, at the north-east corner of the hall.
        checkpoint
        become errand

state errand
    once take iron-key
        goal Fetch the tinderbox from the larder, east of the kitchen.
        continue
    on enter marta if not has tinderbox and any iron-key
        say "The iron key first, from the steward's room. North-east corner of the hall."
    on enter marta if not has tinderbox
        say "The larder, child. East, through the pantry. Mind the rats."

state warm
    on enter marta
        say "Behind the statue, east end of the hall. And wipe your feet coming back."

common
    on enter marta if has tinderbox
        spend tinderbox
        replace all cold-hearth with lit-hearth
        replace all cold-lamp with lit-lamp
        set light
        give brass-key
        give healing-draught
        tell Marta strikes a spark. The hearth takes, and all down the great hall the lamps catch from it. "That's more like a house, and you can spare your oil while you're in it. Here is the brass key: the door is behind the statue, at the east end."
        tell "Go gently with Keeper Hale. His boy Wren drowned at harvest, with the beacon burning fit to crack. He heard him in the old well after, asking for a light, and so he took him the beacon's. The lad had a tin whistle. It's in the schoolroom yet, down among the mirrors. It might remind the old fool what his son sounded like."
        goal Follow Keeper Hale down the stairs behind the statue. Press {descend} to walk there.
        checkpoint
        become warm
    once take iron-key
        say A locked door opens when you walk into it with its key.
    once enter larder
        say Small eyes, at many heights. In a doorway they can only come one at a time.
    once take tinderbox
        say Dry, by some mercy.
        goal Take the tinderbox to Marta, by the hearth at the west end of the kitchen.
    on enter cold-lamp
        say It will not take from your lantern. These lamps answer to the kitchen hearth.
        block
