#include "store/account/bans.h"
#include "store/rig.h"

#include <time.h>

static void note_bans(void *context, enum store_status status, const struct ban *bans, size_t count)
{
    struct rig *rig = context;
    rig_note_failure(rig, status);
    for (size_t i = 0; i < count; i++)
        buffer_printf(&rig->answers, "%s %s: %s;",
                      bans[i].kind == BAN_ACCOUNT ? "account" : "network", bans[i].target,
                      bans[i].reason);
}

TEST(bans_last_until_they_end_or_are_lifted)
{
    struct rig *rig = rig_open();
    int64_t now = time(NULL);
    bans_add(rig->store, &(struct ban){BAN_ACCOUNT, "Mallory", "rude", now, 0}, NULL, NULL);
    bans_add(rig->store, &(struct ban){BAN_NETWORK, "192.0.2.0/24", "floods", now, now + 600}, NULL,
             NULL);
    bans_add(rig->store, &(struct ban){BAN_ACCOUNT, "mallory", "very rude", now, 0}, NULL, NULL);
    bans_add(rig->store, &(struct ban){BAN_ACCOUNT, "eve", "over", now - 9, now - 1}, NULL, NULL);
    rig_reopen(rig);
    bans_list(rig->store, note_bans, rig);
    EXPECT(rig, "network 192.0.2.0/24: floods;account mallory: very rude;");

    bans_remove(rig->store, BAN_ACCOUNT, "eve", note_status, rig);
    bans_remove(rig->store, BAN_NETWORK, "mallory", note_status, rig);
    bans_remove(rig->store, BAN_ACCOUNT, "MALLORY", note_status, rig);
    bans_list(rig->store, note_bans, rig);
    EXPECT(rig, "not found;not found;done;network 192.0.2.0/24: floods;");
    rig_close(rig);
}
