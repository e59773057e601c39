#include "store/operation.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

void *operation_new(struct store *store, const struct operation_type *type, size_t size,
                    void *context)
{
    assert(size >= sizeof(struct operation) && type->steps[0].run != NULL);
    struct operation *operation = xcalloc(1, size);
    *operation = (struct operation){.store = store, .type = type, .context = context};
    store->health.queued++;
    return operation;
}

void operation_free(struct operation *operation)
{
    for (size_t i = 0; i < operation->owned_count; i++)
        free(operation->owned[i]);
    free((void *)operation->owned);
    free(operation->rows);
    free(operation);
}

void *operation_own(struct operation *operation, void *memory)
{
    operation->owned =
        (void **)xgrow((void *)operation->owned, operation->owned_count, sizeof memory);
    operation->owned[operation->owned_count++] = memory;
    return memory;
}

void *operation_copy(struct operation *operation, const void *bytes, size_t length)
{
    char *copy = operation_own(operation, xmalloc(length + 1));
    if (length > 0)
        memcpy(copy, bytes, length);
    copy[length] = '\0';
    return copy;
}

char *operation_copy_text(struct operation *operation, const char *text)
{
    return operation_copy(operation, text, text != NULL ? strlen(text) : 0);
}

char *operation_copy_column(struct operation *operation, sqlite3_stmt *row, int column)
{
    const void *bytes = sqlite3_column_blob(row, column);
    return operation_copy(operation, bytes, (size_t)sqlite3_column_bytes(row, column));
}

void *operation_add_row(struct operation *operation, size_t size)
{
    operation->rows = xgrow(operation->rows, operation->row_count, size);
    return (char *)operation->rows + size * operation->row_count++;
}

enum store_status operation_fail(struct operation *operation, const char *fault)
{
    operation->fault = operation_copy_text(operation, fault);
    return STORE_FAILED;
}

enum store_status operation_fail_in(struct operation *operation, const struct database *database)
{
    operation->met_damage = database->damaged;
    return operation_fail(operation, database->error);
}

void operation_call_done(struct operation *operation)
{
    if (operation->done != NULL)
        operation->done(operation->context, operation->status);
}
