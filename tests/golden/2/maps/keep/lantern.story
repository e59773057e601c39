state dark
    once arrive
        say Wind, stars, and five boats standing straight for the reef.
        goal Walk into the beacon.
    on enter beacon if not has beacon-flame
        say The bowl is empty. Pick up the flame.
        block
    on enter beacon if is hale-woken and is flooded
        tell The flame steps off your hands, and the beam goes out over the sea like an arm. One by one, five boats put their helms over. Hale comes up the stairs with brick dust in his beard and counts them in beside you. "You drowned my foundry," he says. "You had better stay and help me dry it."
        start afterwards 0
        win You lit the beacon and brought its keeper home.
    on enter beacon if is hale-woken
        tell The flame steps off your hands, and the beam goes out over the sea like an arm. One by one, five boats put their helms over. Hale comes up the stairs with brick dust in his beard and counts them in beside you. In the last one, someone is waving both arms. Far below, Marta is shouting that it's on the table.
        start afterwards 0
        win You lit the beacon and brought its keeper home.
    on enter beacon
        tell The flame steps off your hands, and the beam goes out over the sea like an arm. One by one, five boats put their helms over, and in the last someone is waving both arms. Hale never does come up. He sits at the head of the well stairs, listening. Somebody will have to keep the light, and you know where the oil is.
        start afterwards 0
        win You lit the beacon and became its keeper.
    on timer afterwards
        tell The boats are in by dawn, and dawn is late. It was late yesterday, too. The Gloam did not
            begin in that well, and there are stairs under the old lamp cellars that nobody has counted.

            When you are ready, choose The Depths in the lobby: fifteen levels, new every game, with no
            benches and no second tries. Or take The Daily Descent, where everyone goes down the same
            stairs until midnight.
