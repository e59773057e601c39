/* One player's part of a game: a body, a lantern, what the hero sees, and what the hero is told. */
#pragma once

#include "base/box.h"
#include "base/memory.h"
#include "game/actor.h"
#include "game/command.h"
#include "game/messages.h"
#include "game/panel.h"

struct game;
struct stage;

enum { LANTERN_OIL_LOW = 200 }; /* the player is warned at this much */

/* Turns behind a closed shutter before the dark is of any use. */
enum { EYES_ADJUST_TURNS = 3 };

struct lantern {
    int capacity; /* 0: this world has no lantern */
    int oil;      /* in turns of low flame */
    enum flame flame;
    int burnt;        /* hundredths of the next unit of oil */
    int dark_turns;   /* since the oil ran out */
    int adjusted;     /* turns since it was shuttered, up to EYES_ADJUST_TURNS */
    int lowered;      /* steps turned down by hand this turn, which are free to take back */
    struct pace pace; /* an open flame also burns on the turns of friends nearby */
};

/* The light of a friend, as far as it matters to a view. */
struct friend_light {
    struct point position;
    int reach;
};

/* What can be seen from where the hero stands. sight.h makes and reads it. */
struct view {
    const struct stage *stage; /* with `revision`, what the view was made of */
    uint32_t revision;
    struct point centre;
    int radius;
    struct box lit; /* around all cells that the view has as more than dark */
    int light;      /* how far the hero's own light reaches */
    int dim;        /* how far the ground can be made out without light */
    bool
        refuge; /* a lamp shines here that counts as a bright flame, saves oil and speeds mending */
    bool whole; /* the level is lit, and all of it is seen */
    bool blind;
    struct friend_light friends[PARTY_MAX]; /* by seat */
    uint8_t *cells;                         /* a square around `centre`, row by row */
};

/* Snapshots store these numbers. */
enum attendance {
    ATTENDANCE_PLAYING,
    ATTENDANCE_DROPPED, /* the player may come back */
    ATTENDANCE_VACANT   /* the player has left for good, and another may take the seat */
};

enum { SEAT_NAME_MAX = 16, ROUND_SPENT_MAX = 10 * TURN_TIME };

/* Who plays a hero. A retry from a checkpoint leaves this as it is. */
struct seat {
    int number;                   /* the hero's index in the game */
    char name[SEAT_NAME_MAX + 1]; /* "" in a game that is played alone */
    enum attendance attendance;
};

/* A hero's part in the fight of a party; see rules/party/round.h. */
struct round {
    uint8_t fight; /* a bit by seat for each hero of this fight, or 0; not saved */
    int spent;     /* of this round's time */
    int missed;    /* turns that have timed out since the player's last command */
    bool stalls;   /* a friend outside the fight has taken a turn since this hero did */
};

struct hero {
    struct game *game;
    struct seat seat;
    struct round round;
    bool away; /* out of the world, for want of a player. One who has fallen is `actor.dead` */
    bool has_stayed; /* has held the party back from the stairs of this level */
    struct actor actor;
    struct lantern lantern;
    int rank; /* from 1 */
    int experience;
    int mending; /* progress towards the next point of health */
    int kills;
    int next_offer; /* how many of the offers of lenses are past: see offer.h */

    /* sight_refresh works these out from the rest. They are not saved. */
    struct view view;
    struct gear_traits gear;

    struct panel *panels; /* the first is the one to show */
    size_t panel_count;
    uint32_t messages_before; /* messages.total when the last command began; not saved */
    struct messages messages;
};

/* For game.c: a hero of that kind at rank 1, with a full lantern. */
NEVER_NULL struct hero *hero_new(struct game *game, const struct thing *kind, uint32_t id);
void hero_free(struct hero *hero);

static inline int hero_trait(const struct hero *hero, enum trait trait)
{
    return hero->gear.traits[trait];
}

/* Adds a message, and capitalises it. */
void hero_say(struct hero *hero, enum tone tone, const char *format, ...) PRINTF_LIKE(3, 4);

/* Says why a command cannot be done, and gives the result for that command. */
enum command_result hero_refuse(struct hero *hero, const char *format, ...) PRINTF_LIKE(2, 3);

/* Queues a panel, and returns it for the caller to add to. `question` may be NULL. */
NEVER_NULL struct panel *hero_tell(struct hero *hero, const char *text, const char *question,
                                   struct point cell);

/* The panel to show, or NULL if none waits. */
const struct panel *hero_panel(const struct hero *hero);

/* The experience at which the hero next rises in rank. */
int hero_next_rank_at(const struct hero *hero);

/* The hero's share of the game's score: experience, and the worth of what is carried. */
int hero_score(const struct hero *hero);
