#include "check/fact_set.h"

#include "base/memory.h"

struct entry {
    bool known;
    struct consequences waiting;
};

static struct entry *entry_for(struct fact_set *facts, struct fact fact)
{
    struct entry *entry = table_get(&facts->entries, &fact, sizeof fact);

    if (entry == NULL) {
        entry = xcalloc(1, sizeof *entry);
        table_put(&facts->entries, &fact, sizeof fact, entry);
    }
    return entry;
}

static void clear_list(struct consequences *consequences)
{
    free(consequences->all);
    *consequences = (struct consequences){0};
}

bool fact_set_has(const struct fact_set *facts, struct fact fact)
{
    const struct entry *entry = table_get(&facts->entries, &fact, sizeof fact);

    return entry != NULL && entry->known;
}

bool fact_set_add(struct fact_set *facts, struct fact fact)
{
    struct entry *entry = entry_for(facts, fact);

    if (entry->known)
        return false;
    entry->known = true;
    for (size_t i = 0; i < entry->waiting.count; i++)
        *APPEND(facts->ready.all, facts->ready.count) = entry->waiting.all[i];
    clear_list(&entry->waiting);
    return true;
}

void fact_set_await(struct fact_set *facts, struct fact fact, struct consequence consequence)
{
    struct entry *entry = entry_for(facts, fact);
    struct consequences *list = entry->known ? &facts->ready : &entry->waiting;

    *APPEND(list->all, list->count) = consequence;
}

bool fact_set_next_ready(struct fact_set *facts, struct consequence *consequence)
{
    if (facts->ready_taken < facts->ready.count) {
        *consequence = facts->ready.all[facts->ready_taken++];
        return true;
    }
    clear_list(&facts->ready);
    facts->ready_taken = 0;
    return false;
}

static void free_entry(void *entry)
{
    clear_list(&((struct entry *)entry)->waiting);
    free(entry);
}

void fact_set_free(struct fact_set *facts)
{
    table_free(&facts->entries, free_entry);
    clear_list(&facts->ready);
}
