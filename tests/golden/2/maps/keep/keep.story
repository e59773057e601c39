# What holds on every level.
state night
    on use potion-of-light if is light
        say It is light enough here. Keep it for somewhere dark.
        block
    on use potion-of-light
        set light
        say Noon runs down your throat. Every corner of this place stands clear.
    on use potion-of-darkness if not is light
        say It is dark enough here. Keep it for somewhere bright.
        block
    on use potion-of-darkness
        clear light
        say It tastes of cold iron. The dark closes in to the edge of your lantern.

    # Each level below the ward begins with this, so that no checkpoint is a hopeless one.
    on timer respite
        cause heal 200
        cause refuel 100
        checkpoint

    once take potion-of-light
        say Press {quaff} to light this whole level and spare your oil, or keep it for a darker one.
    once take healing-draught
        say When you are badly hurt, press {quaff} to drink it.
    once take oil-flask
        say Pour it into your lantern with {pour}, or throw it with {fire} to start a fire.
