#include "game/describe.h"

#include "game/behaviour.h"
#include "game/effect_words.h"
#include "game/knowledge.h"

#include <stdio.h>
#include <string.h>

static const char *const style_sentences[STYLE_COUNT] = {
    [STYLE_STAB] = "It does triple damage to the sleeping, the stunned and the unaware.",
    [STYLE_PIERCE] = "It also strikes whoever stands behind your target.",
    [STYLE_SWEEP] = "It strikes every enemy around you.",
    [STYLE_HEAVY] = "It knocks its victim back, but a blow takes a turn and a half.",
    [STYLE_QUICK] = "It strikes twice a turn.",
    [STYLE_LUNGE] = "A step straight towards an enemy ends in a blow that cannot miss.",
    [STYLE_LEECH] = "A quarter of the harm it does comes back to you as health.",
};

static bool is_proper(const char *name)
{
    return (name[0] >= 'A' && name[0] <= 'Z') || strncmp(name, "the ", strlen("the ")) == 0;
}

static struct phrase join(const char *article, const char *name)
{
    struct phrase phrase;
    snprintf(phrase.text, sizeof phrase.text, "%s%s", is_proper(name) ? "" : article, name);
    return phrase;
}

struct phrase describe_the(const char *name)
{
    return join("the ", name);
}

/* The length of the part that takes the plural: "potion" in "potion of light". */
static size_t head_length(const char *name)
{
    const char *of = strstr(name, " of ");
    return of != NULL ? (size_t)(of - name) : strlen(name);
}

/* Boots and gloves, but not a cuirass or a fungus. */
static bool is_plural(const char *name)
{
    size_t head = head_length(name);
    return head > 2 && name[head - 1] == 's' && strchr("sui", name[head - 2]) == NULL;
}

struct phrase describe_a(const char *name)
{
    if (is_plural(name))
        return join("", name);
    return join(name[0] != '\0' && strchr("aeiou", name[0]) != NULL ? "an " : "a ", name);
}

static struct phrase several(const char *name, int count)
{
    struct phrase phrase;
    size_t head = head_length(name);
    const char *last = name + (head > 0 ? head - 1 : 0);
    bool hisses =
        *last == 's' || *last == 'x' || (head > 1 && *last == 'h' && strchr("cs", last[-1]));
    const char *ending = hisses ? "es" : "s";
    snprintf(phrase.text, sizeof phrase.text, "%d %.*s%s%s", count, (int)head, name,
             is_plural(name) ? "" : ending, name + head);
    return phrase;
}

struct phrase describe_item(const struct game *game, const struct item *item, int count)
{
    const char *name = knowledge_name(game, item->kind);
    struct phrase phrase = count == 1 ? describe_a(name) : several(name, count);
    size_t length = strlen(phrase.text);
    if (item->bonus > 0)
        snprintf(phrase.text + length, sizeof phrase.text - length, " +%d", item->bonus);
    return phrase;
}

const char *describe_use(const struct item *item)
{
    static const char *const verbs[ITEM_TYPE_COUNT] = {
        [ITEM_PLAIN] = "use",    [ITEM_KEY] = "use",      [ITEM_ARMOR] = "equip",
        [ITEM_WEAPON] = "equip", [ITEM_POTION] = "drink", [ITEM_SCROLL] = "read",
        [ITEM_MISSILE] = "use",  [ITEM_OIL] = "pour"};
    return item->equipped ? "take off" : verbs[item->kind->item.type];
}

const char *describe_status(enum effect_kind effect)
{
    return effect_words[effect].status;
}

bool describe_is_harmful(enum effect_kind effect)
{
    return effect != EFFECT_NONE && effect_words[effect].harmful;
}

const char *describe_flame(enum flame flame)
{
    static const char *const words[FLAME_COUNT] = {"shuttered", "low", "bright"};
    return words[flame];
}

const char *describe_mood(const struct actor *monster)
{
    if (monster->kind->monster.peaceful)
        return "peaceful";
    if (monster->mind.awareness == AWARENESS_ASLEEP)
        return "asleep";
    if (monster->mind.awareness == AWARENESS_UNAWARE)
        return "unaware";
    return behaviour_is_fleeing(monster) ? "fleeing" : "hunting";
}

/* A paragraph being added to a buffer that may hold other text already. */
struct paragraph {
    struct buffer *out;
    size_t start;
};

PRINTF_LIKE(2, 3) static void add(const struct paragraph *paragraph, const char *format, ...)
{
    va_list arguments;
    if (paragraph->out->length > paragraph->start)
        buffer_add_byte(paragraph->out, ' ');
    va_start(arguments, format);
    buffer_vprintf(paragraph->out, format, arguments);
    va_end(arguments);
}

static const char *effect_subject(const struct thing *thing)
{
    if (thing->kind == THING_TERRAIN)
        return "Stepped on, it";
    if (thing->kind == THING_MONSTER)
        return thing->monster.weights[BEHAVIOUR_BURST] > 0 ? "Its bursting" : "Its attack";
    return thing->item.type == ITEM_WEAPON ? "A wound from it" : "It";
}

static void add_effect(const struct paragraph *paragraph, const struct thing *thing)
{
    const struct effect *effect = &thing->effect;
    if (effect->kind == EFFECT_NONE)
        return;
    const struct effect_words *words = &effect_words[effect->kind];
    add(paragraph, "%s %s", effect_subject(thing), words->promise);
    if (words->unit != NULL)
        add(paragraph, "(%d %s)", effect->power, words->unit);
    if (effect->chance < 100)
        buffer_printf(paragraph->out, ", %d%% of the time", effect->chance);
    buffer_add_byte(paragraph->out, '.');
    bool spares_reader = thing->kind == THING_ITEM && thing->item.type == ITEM_SCROLL;
    if (effect->radius > 0)
        add(paragraph, "That reaches %s within %d step%s.", spares_reader ? "all others" : "all",
            effect->radius, effect->radius == 1 ? "" : "s");
}

static void add_resistances(const struct paragraph *paragraph, uint32_t resists)
{
    if (resists == 0)
        return;
    add(paragraph, "It is proof against");
    for (int kind = 0; kind < EFFECT_NONE; kind++) {
        if ((resists >> kind & 1) != 0)
            add(paragraph, "%s%c", thing_effect_words[kind], resists >> kind == 1 ? '.' : ',');
    }
}

static void add_item_traits(const struct paragraph *paragraph, const struct item_traits *item)
{
    if (item->type == ITEM_WEAPON && style_sentences[item->style] != NULL)
        add(paragraph, "%s", style_sentences[item->style]);
    if (item->change != 0)
        add(paragraph, "It %s %s by %d%s.", item->change > 0 ? "raises" : "lowers",
            thing_stat_words[item->stat], abs(item->change), item->permanent ? ", for good" : "");
    if (item->single_use)
        add(paragraph, "It opens one lock, and stays in it.");
    if (item->stealth != 0)
        add(paragraph, "Monsters notice you %d step%s %s.", abs(item->stealth),
            abs(item->stealth) == 1 ? "" : "s", item->stealth > 0 ? "later" : "sooner");
    if (item->thrift != 0)
        add(paragraph, "Your lantern burns %d%% %s oil.", abs(item->thrift),
            item->thrift > 0 ? "less" : "more");
    if (item->type == ITEM_OIL)
        add(paragraph, "Poured, it feeds a low flame for %d turns. Thrown, it starts a fire.",
            item->oil);
    if (item->worth > 0)
        add(paragraph, "It adds %d to your score.", item->worth);
}

static void add_monster_traits(const struct paragraph *paragraph,
                               const struct monster_traits *monster)
{
    if (monster->speed != SPEED_NORMAL)
        add(paragraph, "It is %s (speed %d%%).", monster->speed > SPEED_NORMAL ? "fast" : "slow",
            monster->speed);
    if (monster->aquatic)
        add(paragraph, "It never leaves the water.");
    for (int i = 0; i < BEHAVIOUR_COUNT; i++) {
        const char *sentence = behaviour_description((enum behaviour)i);
        if (monster->weights[i] > 0 && sentence != NULL)
            add(paragraph, "%s", sentence);
    }
}

void describe_thing(const struct game *game, const struct thing *thing, struct buffer *out)
{
    const struct paragraph paragraph = {out, out->length};
    if (!knowledge_is_identified(game, thing)) {
        add(&paragraph, "You will not know what this %s does until you try it.",
            thing_item_type_words[thing->item.type]);
        return;
    }
    buffer_add_text(out, thing->description);
    if (thing->kind == THING_ITEM)
        add_item_traits(&paragraph, &thing->item);
    if (thing->kind == THING_MONSTER)
        add_monster_traits(&paragraph, &thing->monster);
    if (thing->kind == THING_TERRAIN && thing->terrain.flammable)
        add(&paragraph, "It burns.");
    if (thing->kind == THING_TERRAIN && thing->terrain.notable)
        add(&paragraph, "It is more than scenery.");
    if (thing->glow > 0)
        add(&paragraph, "It gives light.");
    add_effect(&paragraph, thing);
    add_resistances(&paragraph, thing->resists);
}
