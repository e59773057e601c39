state dark
    once arrive
        say Wind, stars, and five boats standing straight for the reef. Walk into the beacon.
    on enter beacon if not has beacon-flame
        say The bowl is empty. Pick up the flame.
        block
    on enter beacon if is hale-woken and is flooded
        tell The flame steps off your hands, and the beam goes out over the sea like an arm. One by one, five boats put their helms over. Hale comes up the stairs with brick dust in his beard and counts them in beside you. "You drowned my foundry," he says. "You had better stay and help me dry it."
        win You lit the beacon and brought its keeper home.
    on enter beacon if is hale-woken
        tell The flame steps off your hands, and the beam goes out over the sea like an arm. One by one, five boats put their helms over. Hale comes up the stairs with brick dust in his beard and counts them in beside you. In the last one, someone is waving both arms. Far below, Marta is shouting that it's on the table.
        win You lit the beacon and brought its keeper home.
    on enter beacon
        tell The flame steps off your hands, and the beam goes out over the sea like an arm. One by one, five boats put their helms over, and in the last someone is waving both arms. Hale never does come up. He sits at the head of the well stairs, listening. Somebody will have to keep the light, and you know where the oil is.
        win You lit the beacon and became its keeper.
