state unread
    once arrive
        say In soot, with a fingertip: "Out of chalk. It must be well past Friday. O."
