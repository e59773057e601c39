#include "author/walkthrough.h"

#include "base/text.h"
#include "base/textfile.h"
#include "load/expect.h"

#include <string.h>

#define ANY_THING (~0U)

/* The words that begin a line: the steps, and then what is carried out while reading. */
enum {
    LINE_SEED = STEP_KIND_COUNT,
    LINE_START,
    LINE_SET,
    LINE_GIVE,
    LINE_INVINCIBLE,
    LINE_WARY,
    LINE_INCLUDE
};

static const char *const line_words[] = {
    [STEP_GO] = "go",           [STEP_OPEN] = "open",
    [STEP_CLOSE] = "close",     [STEP_TAKE] = "take",
    [STEP_USE] = "use",         [STEP_DROP] = "drop",
    [STEP_THROW] = "throw",     [STEP_FIGHT] = "fight",
    [STEP_WAIT] = "wait",       [STEP_MOVE] = "move",
    [STEP_DESCEND] = "descend", [STEP_ASCEND] = "ascend",
    [STEP_FLAME] = "flame",     [STEP_ANSWER] = "answer",
    [STEP_CHOOSE] = "choose",   [STEP_DISMISS] = "dismiss",
    [STEP_EXPECT] = "expect",   [LINE_SEED] = "seed",
    [LINE_START] = "start",     [LINE_SET] = "set",
    [LINE_GIVE] = "give",       [LINE_INVINCIBLE] = "invincible",
    [LINE_WARY] = "wary",       [LINE_INCLUDE] = "include"};

static const char *const expectation_words[EXPECT_NOTHING] = {
    [EXPECT_TEXT] = "text",   [EXPECT_ITEM] = "item",   [EXPECT_PROPERTY] = "property",
    [EXPECT_LEVEL] = "level", [EXPECT_THING] = "thing", [EXPECT_AT] = "at",
    [EXPECT_ALLY] = "ally",   [EXPECT_WIN] = "win",     [EXPECT_DEATH] = "death"};

static const char *const direction_words[DIRECTION_COUNT] = {
    "north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"};
static const char *const answer_words[] = {"no", "yes"};

/* One line being read. After its first error the readers report no more. */
struct line {
    struct walkthrough *walkthrough;
    const struct world *world;
    char *rest;
    struct file_position place;
    struct diagnostics *diagnostics;
    int errors_before;
};

static char *keep_text(struct walkthrough *walkthrough, char *text)
{
    *APPEND(walkthrough->texts.names, walkthrough->texts.count) = text;
    return text;
}

static bool has_failed(const struct line *line)
{
    return line->diagnostics->errors > line->errors_before;
}

/* NULL at the end of the line, or at a comment. */
static char *optional_word(struct line *line)
{
    line->rest = text_trim(line->rest);
    return has_failed(line) || line->rest[0] == '#' ? NULL : text_next_word(&line->rest);
}

static char *required_word(struct line *line, const char *what)
{
    char *word = optional_word(line);

    if (word == NULL && !has_failed(line))
        diagnostics_error(line->diagnostics, line->place, "the line ends early; expected %s", what);
    return word;
}

/* Moves past the keyword, if it comes next and something follows it. */
static bool skip_keyword(struct line *line, const char *keyword)
{
    size_t length = strlen(keyword);

    line->rest = text_trim(line->rest);
    if (strncasecmp(line->rest, keyword, length) != 0 || strspn(line->rest + length, " \t") == 0)
        return false;
    line->rest += length;
    return true;
}

static int read_keyword(struct line *line, const char *const *words, size_t count, const char *noun)
{
    char *what = xasprintf("the %s", noun);
    const char *word = required_word(line, what);

    free(what);
    return word != NULL ? expect_word(word, words, count, noun, line->place, line->diagnostics)
                        : -1;
}

static int read_name(struct line *line, const struct names *names, const char *noun)
{
    const char *word = required_word(line, "a name");

    return word != NULL ? expect_name(names, word, noun, line->place, line->diagnostics) : -1;
}

static const struct thing *find_thing(struct line *line, const char *id, unsigned kinds)
{
    if (id == NULL)
        return NULL;
    return expect_thing_among(&line->world->catalogue, id, kinds, line->place, line->diagnostics);
}

static const struct thing *read_thing(struct line *line, unsigned kinds)
{
    return find_thing(line, required_word(line, "the ID of a thing"), kinds);
}

static int read_count(struct line *line, int otherwise)
{
    const char *word = optional_word(line);
    long long count = otherwise;

    if (word != NULL && !text_to_number(word, 0, WALKTHROUGH_MAX_COUNT, &count))
        diagnostics_error(line->diagnostics, line->place, "'%s' is no count; expected 0 to %d",
                          word, WALKTHROUGH_MAX_COUNT);
    return (int)count;
}

/* Reads "coin 3", or "3 coin" as a story has it, and returns the ID. *count stays if there is none.
 */
static const char *read_counted_item(struct line *line, int *count)
{
    const char *word = required_word(line, "the ID of an item");
    long long number = 0;

    if (word != NULL && catalogue_find(&line->world->catalogue, word) == NULL &&
        text_to_number(word, 0, WALKTHROUGH_MAX_COUNT, &number)) {
        *count = (int)number;
        return required_word(line, "the ID of an item");
    }
    *count = read_count(line, *count);
    return word;
}

static struct step_target read_target(struct line *line)
{
    char *y_text = required_word(line, "the ID of a thing, or X,Y");
    const char *word = strsep(&y_text, ",");
    long long x = 0;
    long long y = 0;

    if (y_text == NULL)
        return (struct step_target){.thing = find_thing(line, word, ANY_THING)};
    if (!text_to_number(word, 0, LEVEL_MAX_SIDE, &x) ||
        !text_to_number(y_text, 0, LEVEL_MAX_SIDE, &y))
        diagnostics_error(line->diagnostics, line->place,
                          "'%s,%s' is no cell; expected two numbers, as in 12,3", word, y_text);
    return (struct step_target){.cell = {(int)x, (int)y}};
}

/* Free text has no comments, as in a story. */
static const char *read_text(struct line *line)
{
    const char *text = text_trim(line->rest);

    line->rest += strlen(line->rest);
    return text;
}

static void read_property(struct line *line, struct expectation *expectation)
{
    const char *name = required_word(line, "a property");
    const char *value = optional_word(line);

    expectation->count = value != NULL;
    if (name != NULL)
        trial_find_property(line->world, name, value, &expectation->property, line->place,
                            line->diagnostics);
}

static struct expectation read_expectation(struct line *line)
{
    struct expectation expectation = {.negated = skip_keyword(line, "not")};
    int kind = read_keyword(line, expectation_words, EXPECT_NOTHING, "expectation");

    expectation.kind = kind >= 0 ? (enum expectation_kind)kind : EXPECT_NOTHING;
    if (kind == EXPECT_TEXT || kind == EXPECT_WIN || kind == EXPECT_DEATH)
        expectation.text = read_text(line);
    if (kind == EXPECT_TEXT && expectation.text[0] == '\0')
        required_word(line, "some text");
    if (kind == EXPECT_ITEM) {
        expectation.count = -1;
        expectation.thing =
            find_thing(line, read_counted_item(line, &expectation.count), KIND_BIT(THING_ITEM));
    }
    if (kind == EXPECT_ALLY)
        expectation.thing = read_thing(line, KIND_BIT(THING_MONSTER));
    if (kind == EXPECT_THING || kind == EXPECT_AT)
        expectation.thing =
            read_thing(line, ~KIND_BIT(kind == EXPECT_AT ? THING_MONSTER : THING_MARKER));
    if (kind == EXPECT_LEVEL)
        expectation.level = read_name(line, &line->world->level_names, "level");
    if (kind == EXPECT_PROPERTY)
        read_property(line, &expectation);
    return expectation;
}

static void read_operands(struct line *line, struct step *step)
{
    switch (step->kind) {
    case STEP_GO:
        skip_keyword(line, "to");
        step->target = read_target(line);
        break;
    case STEP_OPEN:
    case STEP_CLOSE:
        step->target = read_target(line);
        break;
    case STEP_TAKE:
        step->target.thing = read_thing(line, KIND_BIT(THING_ITEM));
        break;
    case STEP_USE:
    case STEP_DROP:
        step->item = read_thing(line, KIND_BIT(THING_ITEM));
        break;
    case STEP_THROW:
        step->item = read_thing(line, KIND_BIT(THING_ITEM));
        skip_keyword(line, "at");
        step->target = read_target(line);
        break;
    case STEP_FIGHT:
        step->target.thing = read_thing(line, KIND_BIT(THING_MONSTER));
        if (skip_keyword(line, "until"))
            step->expectation = read_expectation(line);
        break;
    case STEP_WAIT:
        step->number = WALKTHROUGH_MAX_COUNT;
        if (skip_keyword(line, "until"))
            step->expectation = read_expectation(line);
        else
            step->number = read_count(line, 1);
        break;
    case STEP_MOVE:
        step->number = read_keyword(line, direction_words, DIRECTION_COUNT, "direction");
        break;
    case STEP_FLAME:
        step->number = read_keyword(line, flame_words, FLAME_COUNT, "flame");
        break;
    case STEP_ANSWER:
        step->number = read_keyword(line, answer_words, COUNT_OF(answer_words), "answer");
        break;
    case STEP_CHOOSE:
        step->number = read_name(line, &line->world->vocabulary.options, "option");
        break;
    case STEP_EXPECT:
        step->expectation = read_expectation(line);
        break;
    default:
        break;
    }
}

static void read_gift(struct line *line)
{
    int count = 1;
    const char *id = read_counted_item(line, &count);

    for (int left = min_int(count, BACKPACK_STACK_MAX); left > 0 && !has_failed(line); left--)
        trial_give(&line->walkthrough->trial, id, line->place, line->diagnostics);
}

static void read_setup(struct line *line, int kind)
{
    struct walkthrough *walkthrough = line->walkthrough;
    struct trial *trial = &walkthrough->trial;

    if (walkthrough->step_count > 0)
        diagnostics_error(line->diagnostics, line->place,
                          "'%s' says how the game begins; expected it before the first step",
                          line_words[kind]);
    walkthrough->invincible |= kind == LINE_INVINCIBLE;
    walkthrough->wary |= kind == LINE_WARY;
    if (kind == LINE_GIVE)
        read_gift(line);

    const char *word = kind < LINE_GIVE ? required_word(line, "a name") : NULL;
    if (word == NULL)
        return;
    if (kind == LINE_SEED)
        trial->seed = seed_from_text(word);
    if (kind == LINE_START)
        trial_choose_level(trial, word, line->place, line->diagnostics);
    if (kind == LINE_SET)
        trial_set(trial, word, optional_word(line), line->place, line->diagnostics);
}

static void read_file(struct walkthrough *walkthrough, const char *path,
                      struct file_position asked_at, struct diagnostics *diagnostics);

static void read_include(struct line *line)
{
    const char *name = required_word(line, "a file");
    const char *path = line->place.file;
    const char *slash = strrchr(path, '/');
    int folder_length = slash != NULL ? (int)(slash + 1 - path) : 0;

    if (name != NULL)
        read_file(line->walkthrough,
                  keep_text(line->walkthrough, xasprintf("%.*s%s", folder_length, path, name)),
                  line->place, line->diagnostics);
}

static void read_line(struct line *line)
{
    struct walkthrough *walkthrough = line->walkthrough;
    struct step step = {.place = line->place,
                        .line = keep_text(walkthrough, xstrdup(line->rest)),
                        .expectation.kind = EXPECT_NOTHING};
    int kind = read_keyword(line, line_words, COUNT_OF(line_words), "step");

    if (kind == LINE_INCLUDE) {
        read_include(line);
    } else if (kind >= STEP_KIND_COUNT) {
        read_setup(line, kind);
    } else if (kind >= 0) {
        step.kind = (enum step_kind)kind;
        read_operands(line, &step);
        *APPEND(walkthrough->steps, walkthrough->step_count) = step;
        if (walkthrough->step_count > WALKTHROUGH_MAX_STEPS)
            diagnostics_error(line->diagnostics, line->place, "too many steps; expected at most %d",
                              WALKTHROUGH_MAX_STEPS);
    }

    const char *extra = optional_word(line);
    if (extra != NULL)
        diagnostics_error(line->diagnostics, line->place,
                          "unexpected '%s'; expected the end of the line", extra);
}

static void read_file(struct walkthrough *walkthrough, const char *path,
                      struct file_position asked_at, struct diagnostics *diagnostics)
{
    struct file_position place = {.file = path};
    struct buffer bytes = {0};
    char *cursor = NULL;

    if (++walkthrough->file_count == WALKTHROUGH_MAX_FILES + 1)
        diagnostics_error(diagnostics, asked_at,
                          "more than %d files are included; does one include itself?",
                          WALKTHROUGH_MAX_FILES);
    if (walkthrough->file_count <= WALKTHROUGH_MAX_FILES &&
        textfile_read(path, asked_at, &bytes, diagnostics))
        cursor = keep_text(walkthrough,
                           textfile_decode(path, buffer_text(&bytes), bytes.length, diagnostics));
    buffer_free(&bytes);
    for (char *text; cursor != NULL && walkthrough->step_count <= WALKTHROUGH_MAX_STEPS &&
                     (text = textfile_next_line(&cursor)) != NULL;) {
        place.line++;
        text = text_trim(text);
        if (text[0] != '\0' && text[0] != '#')
            read_line(&(struct line){walkthrough, walkthrough->trial.world, text, place,
                                     diagnostics, diagnostics->errors});
    }
}

bool walkthrough_read(struct walkthrough *walkthrough, const struct world *world, const char *path,
                      struct diagnostics *diagnostics)
{
    int errors = diagnostics->errors;
    bool expects = false;

    *walkthrough =
        (struct walkthrough){.trial = {.world = world, .seed = seed_from_text(TRIAL_SEED)}};
    walkthrough->path = keep_text(walkthrough, xstrdup(path));
    read_file(walkthrough, walkthrough->path, (struct file_position){0}, diagnostics);
    for (size_t i = 0; i < walkthrough->step_count; i++)
        expects |= walkthrough->steps[i].expectation.kind != EXPECT_NOTHING;
    if (!expects && diagnostics->errors == errors)
        diagnostics_error(diagnostics, (struct file_position){path, 1, 0},
                          "nothing is tested; expected a line such as 'expect win'");
    return diagnostics->errors == errors;
}

void walkthrough_free(struct walkthrough *walkthrough)
{
    trial_free(&walkthrough->trial);
    listing_free(&walkthrough->texts);
    free(walkthrough->steps);
}
