state unread
    once arrive
        say Chalked by the stairs: "Went for the Dawnstone. Back by Friday. Every lock has its key on the same level. Odile."
