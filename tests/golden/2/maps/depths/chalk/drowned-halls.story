state unread
    once arrive
        say In chalk, above the waterline: "Taste strange potions when nothing is biting you. Learnt this late. O."
