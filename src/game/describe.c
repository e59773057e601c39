#include "game/describe.h"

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

struct phrase describe_item(const struct hero *hero, const struct item *item, int count)
{
    const char *name = knowledge_name(hero, item->kind);
    struct phrase phrase = phrase_counted(name, count);
    size_t length = strlen(phrase.text);
    if (item->bonus > 0)
        snprintf(phrase.text + length, sizeof phrase.text - length, " +%d", item->bonus);
    return phrase;
}

struct phrase describe_actor(const struct hero *hero, const struct actor *actor)
{
    if (actor == &hero->actor)
        return (struct phrase){"you"};
    return sight_shows_monster(hero, actor) ? phrase_the(actor->kind->name)
                                            : (struct phrase){"something"};
}

const char *describe_use(const struct item *item)
{
    static const char *const verbs[ITEM_TYPE_COUNT] = {
        [ITEM_PLAIN] = "use",    [ITEM_KEY] = "use",      [ITEM_ARMOR] = "equip",
        [ITEM_WEAPON] = "equip", [ITEM_POTION] = "drink", [ITEM_SCROLL] = "read",
        [ITEM_MISSILE] = "use",  [ITEM_OIL] = "pour",     [ITEM_LENS] = "use"};
    return item->equipped ? "take off" : verbs[item->kind->item.type];
}

const char *describe_status(enum effect_kind effect)
{
    return effect_types[effect].status;
}

bool describe_is_harmful(enum effect_kind effect)
{
    return effect != EFFECT_NONE && effect_types[effect].harmful;
}

const char *describe_flame(enum flame flame)
{
    return flame_words[flame];
}

const char *describe_mood(const struct actor *monster)
{
    if (monster->mind.ally)
        return "on your side";
    if (monster->kind->monster.peaceful)
        return "peaceful";
    if (monster->mind.awareness == AWARENESS_ASLEEP)
        return "asleep";
    if (monster->mind.awareness == AWARENESS_UNAWARE)
        return "unaware";
    return actor_is_fleeing(monster) ? "fleeing" : "hunting";
}

static const char *const lens_subjects[AIM_COUNT] = {
    [AIM_SELF] = "Used, it",
    [AIM_BOLT] = "Its bolt",
    [AIM_BEAM] = "Its beam, which passes through all in line,",
    [AIM_BLOW] = "A wound from your blow"};

static const char *const weakness_clauses[WEAKNESS_COUNT] = {
    [WEAKNESS_NONE] = "",
    [WEAKNESS_FIRE] = ", except while it burns",
    [WEAKNESS_DARK] = ", except while you stand in the dark",
    [WEAKNESS_BRIGHT] = ", except while you stand in bright light",
    [WEAKNESS_REFUGE] = ", except while you stand by a lamp that you lit",
    [WEAKNESS_WATER] = ", except while it stands in water"};

const char *describe_weakness(const struct thing *monster)
{
    return weakness_clauses[monster->monster.weakness];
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
        return thing->terrain.lingers ? "Each turn, it" : "Stepped on, it";
    if (thing->kind == THING_MONSTER && thing->monster.weights[BEHAVIOUR_HURL] > 0)
        return "What it hurls";
    if (thing->kind == THING_ITEM && thing->item.type == ITEM_LENS)
        return lens_subjects[thing->item.aim];
    if (thing->kind == THING_MONSTER)
        return thing->monster.weights[BEHAVIOUR_BURST] > 0 ? "Its bursting" : "Its attack";
    return thing->item.type == ITEM_WEAPON ? "A wound from it" : "It";
}

static void add_effect(const struct paragraph *paragraph, const struct thing *thing)
{
    const struct effect *effect = &thing->effect;
    if (effect->kind == EFFECT_NONE)
        return;
    const struct effect_type *type = &effect_types[effect->kind];
    add(paragraph, "%s %s", effect_subject(thing), type->description);
    if (thing->spills.thing != NULL)
        add(paragraph, "%s", thing->spills.thing->name);
    if (type->unit != NULL)
        add(paragraph, "(%d %s)", effect->power, type->unit);
    if (effect->chance < 100)
        buffer_printf(paragraph->out, ", %d%% of the time", effect->chance);
    buffer_add_byte(paragraph->out, '.');
    bool spares_reader = thing->kind == THING_ITEM && type->target == EFFECT_ON_ACTORS &&
                         (thing->item.type == ITEM_SCROLL ||
                          (thing->item.type == ITEM_LENS && thing->item.aim == AIM_SELF));
    if (effect->radius > 0)
        add(paragraph, "That reaches %s within %d step%s.", spares_reader ? "all others" : "all",
            effect->radius, effect->radius == 1 ? "" : "s");
}

static void add_resistances(const struct paragraph *paragraph, const struct thing *thing)
{
    int count = 0;
    for (enum effect_kind kind = 0; kind < EFFECT_COUNT; kind++) {
        if (!effect_set_has(thing->resists, kind))
            continue;
        if (count++ == 0)
            add(paragraph, "It %s proof against %s", thing->kind == THING_ITEM ? "makes you" : "is",
                effect_types[kind].word);
        else
            buffer_printf(paragraph->out, ", %s", effect_types[kind].word);
    }
    if (count > 0)
        buffer_add_byte(paragraph->out, '.');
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
    if (item->cost > 0)
        add(paragraph, "Each %s burns %d oil.",
            item->aim == AIM_BLOW ? "wound that you deal" : "use", item->cost);
    if (item->growth > 0)
        add(paragraph, "Its power grows by %d with each rank.", item->growth);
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
    if (monster->shield > 0)
        add(paragraph, "It absorbs %d more of each blow%s.", monster->shield,
            weakness_clauses[monster->weakness]);
    if (monster->regenerates > 0)
        add(paragraph, "It regains %d health a turn, except while it burns.", monster->regenerates);
    if (monster->trail.thing != NULL)
        add(paragraph, "It leaves a trail of %s.", monster->trail.thing->name);
    for (int i = 0; i < BEHAVIOUR_COUNT; i++) {
        const char *sentence = thing_behaviour_descriptions[i];
        if (monster->weights[i] > 0 && sentence != NULL)
            add(paragraph, "%s", sentence);
    }
}

static void add_terrain_traits(const struct paragraph *paragraph, const struct terrain *terrain)
{
    const struct thing *ignites = terrain->ignites.thing, *leaves = terrain->leaves.thing;
    if (ignites != NULL)
        add(paragraph, "Fire turns it to %s%s.", ignites->name,
            terrain->catches == 100 ? ", all at once" : "");
    else if (terrain->flammable)
        add(paragraph, "It burns.");
    if (terrain->fumes)
        add(paragraph, "So does a bright flame beside it.");
    if (terrain->cost > 0)
        add(paragraph, "Walk into it to light it, for %d oil.", terrain->cost);
    if (terrain->lasts > 0)
        add(paragraph, "It %s within %d turns.",
            terrain->spreads > 0 ? "drifts, and is gone" : "is gone", terrain->lasts);
    if (leaves != NULL)
        add(paragraph, "%s, it leaves %s.",
            terrain->refuge      ? "Snuffed"
            : terrain->lasts > 0 ? "Then"
                                 : "Burnt",
            leaves->name);
    if (terrain->refuge)
        add(paragraph, "Its light is a refuge: as good as a bright flame, for no oil, and wounds "
                       "mend three times as fast.");
    if (terrain->fall > 0)
        add(paragraph,
            "A monster knocked in is gone. You would land on the next level, less %d health.",
            terrain->fall);
    if (terrain->pedestal)
        add(paragraph, "Take what lies on one, and the others are emptied.");
    if (terrain->notable)
        add(paragraph, "It is more than scenery.");
}

void describe_thing(const struct hero *hero, const struct thing *thing, struct buffer *out)
{
    const struct paragraph paragraph = {out, out->length};
    if (!knowledge_is_identified(hero, thing)) {
        add(&paragraph, "You will not know what this %s does until you try it.",
            thing_item_type_words[thing->item.type]);
        return;
    }
    buffer_add_text(out, thing->description);
    if (thing->kind == THING_ITEM)
        add_item_traits(&paragraph, &thing->item);
    if (thing->kind == THING_MONSTER)
        add_monster_traits(&paragraph, &thing->monster);
    if (thing->kind == THING_TERRAIN)
        add_terrain_traits(&paragraph, &thing->terrain);
    for (int i = 0; i < TRAIT_COUNT; i++) {
        if (thing->traits[i] > 0)
            add(&paragraph, "%s%d%s", trait_types[i].before, thing->traits[i],
                trait_types[i].after);
    }
    if (thing->glow > 0)
        add(&paragraph, "It gives light.");
    add_effect(&paragraph, thing);
    add_resistances(&paragraph, thing);
}
