state unread
    once arrive
        say In chalk: "Halfway. Some of them will not face a bright flame. Some come a long way to see it. O."
