/* The story language. */
#include "support/world_examples.h"

static const char things[] = "[item key]\ntype = key\n[monster rat]\nglyph = r\n"
                             "[legend]\nm = marker spot\nx = marker elsewhere\n";

static const struct world *load(const char *story)
{
    return worlds_from_map("@m", things, story);
}

TEST(a_rule_keeps_its_events_and_conditions)
{
    const struct world *world =
        load("state a\nonce enter spot or yes why or turn if not has key and is mood and "
             "is mood glad and not any rat at spot and any wall\n");
    const struct story_state *state = &world->levels[0].story->states[0];
    const struct story_rule *rule = &state->rules[0];
    const struct story_condition *conditions = rule->conditions;
    struct story_event entering = {.kind = STORY_ON_ENTER,
                                   .thing = catalogue_find(&world->catalogue, "spot")};

    ck_assert(rule->once && rule->line == 2 && rule->event_count == 3);
    ck_assert(story_rule_awaits(rule, &entering));
    entering.thing = thing_builtin(TERRAIN_WALL);
    ck_assert(!story_rule_awaits(rule, &entering));
    ck_assert_uint_eq(state->event_kinds,
                      1 << STORY_ON_ENTER | 1 << STORY_ON_YES | 1 << STORY_ON_TURN);
    ck_assert_int_eq(rule->condition_count, 5);
    ck_assert(conditions[0].kind == STORY_IF_HAS && conditions[0].negated);
    ck_assert(conditions[1].value == STORY_VALUE_SET && !conditions[1].negated);
    ck_assert_str_eq(names_text(&world->vocabulary.values, conditions[2].value - STORY_VALUE_WORD),
                     "glad");
    ck_assert_str_eq(conditions[3].marker->id, "spot");
    ck_assert_ptr_null(conditions[4].marker);
    world_release(world);
}

TEST(each_action_keeps_what_it_names)
{
    const struct world *world = load("state a\non turn\n"
                                     "say a\ntell b\nask why c\nblock\nbecome b\nset light\n"
                                     "clear mood\ntoggle mood\nremove key\n"
                                     "replace rat with key at spot\nreplace all gate with floor\n"
                                     "give key\nspend key\nspawn rat at spot\nteleport spot\n"
                                     "goto test at spot\nwin d\ndie e\nstate b\n");
    const struct story_rule *rule = &world->levels[0].story->states[0].rules[0];
    const struct story_action *actions = rule->actions;

    ck_assert_int_eq(rule->action_count, STORY_DIE + 1);
    for (int i = 0; i < rule->action_count; i++)
        REQUIRE((int)actions[i].kind == i && actions[i].line == i + 3, "action %d", i);
    ck_assert_str_eq(actions[STORY_ASK].text, "c");
    ck_assert_int_eq(actions[STORY_BECOME].state, 1);
    ck_assert(actions[STORY_SET].property == STORY_PROPERTY_LIGHT &&
              actions[STORY_SET].value == STORY_VALUE_SET);
    ck_assert_ptr_null(actions[STORY_REMOVE].marker);
    ck_assert_str_eq(actions[STORY_REPLACE].thing->id, "rat");
    ck_assert_str_eq(actions[STORY_REPLACE].replacement->id, "key");
    ck_assert_str_eq(actions[STORY_REPLACE].marker->id, "spot");
    ck_assert_str_eq(actions[STORY_GOTO].marker->id, "spot");
    world_release(world);
}

TEST(case_quotes_and_comments_do_not_matter_except_in_text)
{
    const struct world *world =
        load("\xef\xbb\xbf# A comment.\r\n\tSTATE First ; another\r\n; a third\r\n"
             "On Take \"KEY\" IF Is Light # a fourth\r\n  Become 'first'\r\n"
             "Say  \"# 1; Caf\xc3\xa9\" # still text \t");
    const struct story_rule *rule = &world->levels[0].story->states[0].rules[0];

    ck_assert_str_eq(rule->events[0].thing->id, "key");
    ck_assert_int_eq(rule->conditions[0].value, STORY_VALUE_SET);
    ck_assert_str_eq(rule->actions[1].text, "\"# 1; Caf\xc3\xa9\" # still text");
    world_release(world);
}

TEST(a_story_of_common_rules_has_a_state_all_the_same)
{
    const struct world *world = load("common\non turn\nsay Tick.\n");
    const struct story *story = world->levels[0].story;

    ck_assert(story->state_count == 1 && story->common.rule_count == 1);
    world_release(world);
}

#define RULE "state a\non turn\n"

static const struct {
    const char *story, *message;
} wrong_stories[] = {
    {"on turn\nsay x\non arrive\n", "test/test.story:1: this rule is in no state"},
    {"state a\nsay x\nsay y\n", ":2: 'say' is in no rule; expected state, common, on or once"},
    {"stat a\non turn\nsay x\n", ":1: unknown keyword 'stat'; did you mean 'state'?"},
    {RULE "onse arrive\nsay x\n", ":3: unknown keyword 'onse'; did you mean 'once'?"},
    {"state\n", ":1: a name is missing"},
    {"state a b\n", ":1: unexpected 'b'"},
    {"state a\nstate A\non turn\n", ":2: state 'A' is given twice, first on line 1"},
    {"common rules\n", ":1: unexpected 'rules'"},
    {"state a\non\n", ":2: the line ends too soon; expected the event"},
    {"state a\non entr key\n", ":2: unknown event 'entr'; did you mean 'enter'?"},
    {"state a\non enter\n", ":2: the line ends too soon; expected enter THING"},
    {"state a\non take rat\n", ":2: 'rat' is a monster; expected an item"},
    {"state a\non take kye\n", ":2: unknown name 'kye'"},
    {"state a\non turn and arrive\n", ":2: unexpected 'and'; expected 'or', 'if' or the end"},
    {"state a\non turn if is a or is b\n", ":2: unexpected 'or'; expected 'and' or the end"},
    {"state a\non turn if is not lit\n", ":2: unexpected 'not'; expected is PROPERTY [VALUE]"},
    {"state a\non turn if key\n", ":2: unknown condition 'key'; expected one of has, is, any"},
    {RULE "sya x\n", ":3: unknown action 'sya'"},
    {RULE "say\n", ":3: the line ends too soon; expected say TEXT"},
    {RULE "block now\n", ":3: unexpected 'now'; expected block"},
    {RULE "become bee\nstate been\n", ":3: unknown state 'bee'; did you mean 'been'?"},
    {RULE "set light off\n", ":3: light takes no value"},
    {RULE "set mood=glad\n", ":3: unexpected '='"},
    {RULE "remove spot\n", ":3: 'spot' is a marker; expected a terrain, an item or a monster"},
    {RULE "replace gate by floor\n", "unexpected 'by'; expected replace THING with THING [at"},
    {RULE "replace all gate with floor at spot\n", "unexpected 'at'; expected replace all"},
    {RULE "spawn rat\n", ":3: the line ends too soon; expected spawn MONSTER at MARKER"},
    {RULE "goto tests\n", ":3: unknown level 'tests'; did you mean 'test'?"},
    {RULE "goto test at elsewhere\n", ":3: level test has no marker 'elsewhere'"},
    {RULE "say Caf\xe9\n", ":3: byte 0xE9 is not UTF-8"},
};

TEST_LOOP(a_wrong_story_gets_one_error, COUNT_OF(wrong_stories))
{
    require_one_error(&(struct example){"@m", things, wrong_stories[iteration].story,
                                        wrong_stories[iteration].message});
}

static const struct world *try_format_2(const char *story, struct diagnostics *diagnostics)
{
    static const char ini[] = "[world]\nformat = 2\nname = W\nstart = a\n"
                              "[level a]\nname = A\nmap = a.map\nstory = a.story\n";
    const char *const files[] = {"world.ini", ini,       "things.ini", things, "a.map",
                                 "@m",        "a.story", story,        NULL};

    return worlds_try_files(files, diagnostics);
}

TEST(in_format_2_rules_before_any_state_are_common)
{
    struct diagnostics diagnostics = {0};
    const struct world *world =
        try_format_2("on turn\nstate a\non arrive\ncommon\non ascend\n", &diagnostics);

    ck_assert_str_eq(buffer_text(&diagnostics.text), "");
    const struct story *story = world->levels[0].story;
    ck_assert_int_eq(story->common.rule_count, 2);
    ck_assert(story->state_count == 1 && story->states[0].rule_count == 1);
    world_release(world);
}

static const struct {
    const char *story, *message;
} newcomers_slips[] = {
    {"on talk rat\n", "walking into someone raises 'enter MONSTER'"},
    {"on tick\n", "unknown event 'tick'; expected one of arrive, turn"},
    {"on tunr\n", "did you mean 'turn'?"},
    {"on turn\nif has key\n", "a rule has no branches"},
    {"on turn\ntake key\n", "'spend ITEM'"},
    {"on turn\nheal 5\n", "put 'cause' before it"},
    {"on turn\nstart timer bell 5\n", "unexpected 'bell'; expected start TIMER TURNS"},
    {"on turn\nadd 1 n\n", "unexpected 'n'; expected add PROPERTY NUMBER"},
    {"on turn\nset n = 3\n", "unexpected '='"},
    {"on turn if health rat <25%\n",
     "unknown comparison '<25%'; expected one of < <= = >= > between"},
    {"on turn if health < 25%\n", "unexpected '<'; expected health hero|MONSTER"},
    {"on turn if is n == 3\n", "unknown comparison '=='; expected one of"},
    {"on turn if is n != 3\n", "unknown comparison '!='; expected one of"},
    {"state calm\non turn\nbecome furious\nstate sad\n", "expected one of calm, sad"},
};

TEST_LOOP(a_slip_gets_one_error_that_says_what_to_write, COUNT_OF(newcomers_slips))
{
    struct diagnostics diagnostics = {0};

    ck_assert_ptr_null(try_format_2(newcomers_slips[iteration].story, &diagnostics));
    REQUIRE_TEXT(diagnostics.text.data, newcomers_slips[iteration].message);
    REQUIRE(diagnostics.errors == 1, "%s", diagnostics.text.data);
    diagnostics_free(&diagnostics);
}

TEST(an_action_that_is_indented_into_a_text_gets_a_warning_but_prose_does_not)
{
    struct diagnostics diagnostics = {0};

    world_release(try_format_2("on turn\nsay I will\n  give it up.\n  Give me time.\n  give key\n",
                               &diagnostics));
    ck_assert(diagnostics.errors == 0 && diagnostics.warnings == 1);
    REQUIRE_TEXT(diagnostics.text.data,
                 ":5: warning: this line is read as more of the text of line 2");
    diagnostics_free(&diagnostics);
}
