#include "check/facts.h"

#include "base/memory.h"

struct entry {
    bool known;
    struct tasks waiting;
};

static struct entry *entry_for(struct facts *facts, struct fact fact)
{
    struct entry *entry = table_get(&facts->entries, &fact, sizeof fact);

    if (entry == NULL) {
        entry = xcalloc(1, sizeof *entry);
        table_put(&facts->entries, &fact, sizeof fact, entry);
    }
    return entry;
}

static void clear_tasks(struct tasks *tasks)
{
    free(tasks->all);
    *tasks = (struct tasks){0};
}

bool facts_know(const struct facts *facts, struct fact fact)
{
    const struct entry *entry = table_get(&facts->entries, &fact, sizeof fact);

    return entry != NULL && entry->known;
}

bool facts_learn(struct facts *facts, struct fact fact)
{
    struct entry *entry = entry_for(facts, fact);

    if (entry->known)
        return false;
    entry->known = true;
    for (size_t i = 0; i < entry->waiting.count; i++)
        *APPEND(facts->ready.all, facts->ready.count) = entry->waiting.all[i];
    clear_tasks(&entry->waiting);
    return true;
}

void facts_await(struct facts *facts, struct fact fact, struct task task)
{
    struct entry *entry = entry_for(facts, fact);
    struct tasks *list = entry->known ? &facts->ready : &entry->waiting;

    *APPEND(list->all, list->count) = task;
}

bool facts_next_task(struct facts *facts, struct task *task)
{
    if (facts->ready_taken < facts->ready.count) {
        *task = facts->ready.all[facts->ready_taken++];
        return true;
    }
    clear_tasks(&facts->ready);
    facts->ready_taken = 0;
    return false;
}

static void free_entry(void *entry)
{
    clear_tasks(&((struct entry *)entry)->waiting);
    free(entry);
}

void facts_free(struct facts *facts)
{
    table_free(&facts->entries, free_entry);
    clear_tasks(&facts->ready);
}
