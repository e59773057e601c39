#include "base/table.h"
#include "support/test.h"

enum { COUNT = 1000 };

static int numbers[COUNT];

static bool is_odd(void *value, void *context)
{
    (void)context;
    return *(int *)value % 2 == 1;
}

TEST(entries_survive_growth_and_the_removal_of_others)
{
    struct table table = {0};
    for (int i = 0; i < COUNT; i++) {
        numbers[i] = i;
        table_put(&table, &i, sizeof i, NULL);
        table_put(&table, &i, sizeof i, &numbers[i]);
    }
    table_sweep(&table, is_odd, NULL);
    ck_assert_ptr_eq(table_remove(&table, &numbers[0], sizeof(int)), &numbers[0]);

    ck_assert_uint_eq(table.count, COUNT / 2 - 1);
    for (int i = 0; i < COUNT; i++)
        ck_assert_ptr_eq(table_get(&table, &i, sizeof i), i > 0 && i % 2 == 0 ? &numbers[i] : NULL);
    table_free(&table, NULL);
}
