state unread
    once arrive
        say In chalk, small: "Stopped searching every room. It costs more oil than it finds. O."
