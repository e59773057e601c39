#include "limits/ban_list.h"

#include "base/clock.h"
#include "base/log.h"
#include "base/table.h"
#include "limits/name_key.h"

#include <assert.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_PREFIX = ADDRESS_BYTES * CHAR_BIT };

struct entry {
    int64_t until;
    char sentence[];
};

struct ban_list {
    struct table entries; /* by struct ban_key */
    /* An address is looked up once for each length in use, however many bans there are. */
    bool prefix_used[LONGEST_PREFIX + 1];
    enum store_status load_status;
};

/* The keys of a name and of a network differ in length, so one table can hold all kinds. */
struct ban_key {
    union {
        struct {
            struct name_key name;
            bool is_mute;
        } account;
        struct network network;
    } of;
    size_t length;
};

static struct ban_key key_of(enum ban_kind kind, const char *target)
{
    struct ban_key key = {{.network = {.prefix = 0}}, sizeof(struct network)};
    static_assert(sizeof key.of.account != sizeof key.of.network, "the kinds must not meet");
    if (kind != BAN_NETWORK)
        return (struct ban_key){{.account = {name_key(target), kind == BAN_MUTE}},
                                sizeof key.of.account};
    network_parse(target, &key.of.network);
    return key;
}

struct ban_list *ban_list_new(void)
{
    return xcalloc(1, sizeof(struct ban_list));
}

static void on_listed(void *context, enum store_status status, const struct ban *bans, size_t count)
{
    struct ban_list *list = context;
    list->load_status = status;
    for (size_t i = 0; i < count; i++)
        ban_list_add(list, &bans[i]);
}

bool ban_list_load(struct ban_list *list, struct store *store)
{
    bans_list(store, on_listed, list);
    store_wait(store);
    if (list->load_status != STORE_OK)
        log_error("cannot read the bans: %s", store_status_text(list->load_status));
    return list->load_status == STORE_OK;
}

void ban_list_free(struct ban_list *list)
{
    if (list == NULL)
        return;
    table_free(&list->entries, free);
    free(list);
}

static void describe(const struct ban *ban, struct buffer *out)
{
    buffer_printf(out, "Your %s is %s", ban->kind == BAN_NETWORK ? "address" : "account",
                  ban->kind == BAN_MUTE ? "muted" : "banned");
    if (ban->until != 0)
        buffer_add_text(out, clock_format(ban->until, " until %F %R UTC").text);
    if (*ban->reason != '\0')
        buffer_printf(out, " (%s)", ban->reason);
    buffer_add_byte(out, '.');
}

const char *ban_list_add(struct ban_list *list, const struct ban *ban)
{
    struct buffer sentence = {0};
    describe(ban, &sentence);
    struct entry *entry = xmalloc(sizeof *entry + sentence.length + 1);
    entry->until = ban->until;
    memcpy(entry->sentence, buffer_text(&sentence), sentence.length + 1);
    buffer_free(&sentence);

    ban_list_remove(list, ban->kind, ban->target);
    struct ban_key key = key_of(ban->kind, ban->target);
    table_put(&list->entries, &key.of, key.length, entry);
    if (ban->kind == BAN_NETWORK)
        list->prefix_used[key.of.network.prefix] = true;
    return entry->sentence;
}

bool ban_list_remove(struct ban_list *list, enum ban_kind kind, const char *target)
{
    struct ban_key key = key_of(kind, target);
    struct entry *entry = table_remove(&list->entries, &key.of, key.length);
    bool found = entry != NULL;
    free(entry);
    return found;
}

static void move(struct ban_list *list, enum ban_kind kind, const char *name, const char *new_name)
{
    struct ban_key key = key_of(kind, name), new_key = key_of(kind, new_name);
    struct entry *entry = table_remove(&list->entries, &key.of, key.length);
    if (entry == NULL)
        return;
    ban_list_remove(list, kind, new_name);
    table_put(&list->entries, &new_key.of, new_key.length, entry);
}

void ban_list_rename(struct ban_list *list, const char *name, const char *new_name)
{
    move(list, BAN_ACCOUNT, name, new_name);
    move(list, BAN_MUTE, name, new_name);
}

static const char *match(const struct ban_list *list, const void *key, size_t length, int64_t now)
{
    const struct entry *entry = table_get(&list->entries, key, length);
    return entry != NULL && (entry->until == 0 || entry->until > now) ? entry->sentence : NULL;
}

const char *ban_list_match_address(const struct ban_list *list, const struct address *address,
                                   int64_t now)
{
    const char *sentence = NULL;
    for (int prefix = LONGEST_PREFIX; prefix >= 0 && sentence == NULL; prefix--)
        if (list->prefix_used[prefix]) {
            struct network key = network_around(address, prefix);
            sentence = match(list, &key, sizeof key, now);
        }
    return sentence;
}

const char *ban_list_match_account(const struct ban_list *list, const char *name, int64_t now)
{
    struct ban_key key = key_of(BAN_ACCOUNT, name);
    return match(list, &key.of, key.length, now);
}

const char *ban_list_match_mute(const struct ban_list *list, const char *name, int64_t now)
{
    struct ban_key key = key_of(BAN_MUTE, name);
    return match(list, &key.of, key.length, now);
}
