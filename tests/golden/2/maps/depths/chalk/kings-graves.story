state unread
    once arrive
        say In chalk, small: "Stopped searching every room. It costs more oil than it finds. O."
        say And under that: "The King has the stairs. Salt all through. Get his feet wet."
    once enter salt-tomb-door
        tell The Salt King lies at the dry end of his tomb, for good reason. Blows glance off him unless he stands in water. When he wakes he will bring the roof down on you, a piece at a time: when dust falls, step aside.
    once hurt salt-king if health salt-king < 50
        say The crust is coming away. There is not much king inside it.
    on descend if any salt-king
        say The stairs are blocked with salt, and will be while the King lives.
        block
    on kill salt-king
        say The King dissolves. Somewhere, salt pours down a flight of stairs.
