# What holds on every level. `sworn` counts the witnesses.
# Travel changes places with Mrs Oddie whenever the hero turns back, and stops if she speaks. So
# her small talk is `once`, here and in the levels; only her hints for puzzles and fights repeat.
common
    once enter oddie
        speaker Mrs Oddie
        say Mind my feet.
    once take loaf
        say A loaf mends wounds. Press {quaff} to eat it.
    once take oil-flask
        say Press {pour} to pour it into the lantern, or {fire} to throw it alight.
    once hurt hero if health hero < 40%
        say We were in poor repair. Back off and press {rest}, or eat with {quaff}.
