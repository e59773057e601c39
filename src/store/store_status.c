#include "store/store_status.h"

const char *store_status_text(enum store_status status)
{
    static const char *const texts[] = {
        [STORE_OK] = "done",
        [STORE_NOT_FOUND] = "not found",
        [STORE_TAKEN] = "already taken",
        [STORE_WRONG_PASSWORD] = "wrong password",
        [STORE_BUSY] = "the server is busy; try again",
        [STORE_FAILED] = "the server's storage is failing",
    };
    return texts[status];
}
