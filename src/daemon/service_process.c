/* What the process may do: its signals, descriptors, its user, and the folder that is its own. */
#include "daemon/service.h"

#include "base/log.h"

#include <errno.h>
#include <grp.h>
#include <pwd.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    /* The kernel's own ceiling unless it is tuned, for a hard limit of "unlimited". */
    MOST_DESCRIPTORS = 1024 * 1024,
    /* The group may pass through to the control socket. */
    STATE_MODE = S_IRWXU | S_IRGRP | S_IXGRP,
    PARENT_MODE = STATE_MODE | S_IROTH | S_IXOTH
};

const int service_signals[SERVICE_SIGNAL_COUNT] = {SIGTERM, SIGINT, SIGHUP};

void service_hold_signals(bool held)
{
    sigset_t set;
    sigemptyset(&set);
    for (size_t i = 0; i < SERVICE_SIGNAL_COUNT; i++)
        sigaddset(&set, service_signals[i]);
    pthread_sigmask(held ? SIG_BLOCK : SIG_UNBLOCK, &set, NULL);
}

void service_name_process(const char *name)
{
    prctl(PR_SET_NAME, name, 0L, 0L, 0L);
}

int service_raise_descriptor_limit(void)
{
    struct rlimit limit = {0};
    getrlimit(RLIMIT_NOFILE, &limit);
    struct rlimit raised = limit;
    raised.rlim_cur = limit.rlim_max < MOST_DESCRIPTORS ? limit.rlim_max : MOST_DESCRIPTORS;
    if (limit.rlim_cur < raised.rlim_cur && setrlimit(RLIMIT_NOFILE, &raised) != 0)
        return (int)limit.rlim_cur;
    return (int)raised.rlim_cur;
}

void service_check(const struct config *config, struct diagnostics *diagnostics)
{
    if (config->server.user != NULL && getpwnam(config->server.user) == NULL)
        diagnostics_error(diagnostics, config_place(config, "server.user"),
                          "server.user is \"%s\"; expected a user of this system",
                          config->server.user);
}

/* Errors are ignored here, since making the folder itself then fails and reports them. */
static void make_parents(const char *path)
{
    char *parent = xstrdup(path);
    for (char *slash = parent; (slash = strchr(slash + 1, '/')) != NULL;) {
        *slash = '\0';
        mkdir(parent, PARENT_MODE);
        *slash = '/';
    }
    free(parent);
}

/* A folder that is there already keeps its owner: it may be one that root must not give away. */
static bool make_state_folder(const char *path, const struct passwd *owner)
{
    mode_t mask = umask(0);
    make_parents(path);
    int result = mkdir(path, STATE_MODE);
    umask(mask);
    if (result == 0 && owner != NULL)
        result = lchown(path, owner->pw_uid, owner->pw_gid);
    if (result == 0 || errno == EEXIST)
        return true;
    log_error("cannot make the state folder %s: %s", path, strerror(errno));
    return false;
}

static bool become_user(const struct passwd *user)
{
    uid_t uid = user->pw_uid;
    gid_t gid = user->pw_gid;
    if (setgroups(1, &gid) != 0 || setresgid(gid, gid, gid) != 0 || setresuid(uid, uid, uid) != 0 ||
        prctl(PR_SET_NO_NEW_PRIVS, 1L, 0L, 0L, 0L) != 0) {
        log_error("cannot become user %s: %s", user->pw_name, strerror(errno));
        return false;
    }
    if (setuid(0) == 0) {
        log_error("became user %s, but could still become root again", user->pw_name);
        return false;
    }
    return true;
}

bool service_check_as_user(const struct config *config)
{
    const struct passwd *user = config->server.user != NULL ? getpwnam(config->server.user) : NULL;
    return geteuid() != 0 || user == NULL || user->pw_uid == 0 || become_user(user);
}

static bool check_state_folder(const char *path)
{
    char *inside = xasprintf("%s/.", path);
    bool usable = access(inside, R_OK | W_OK | X_OK) == 0;
    if (!usable)
        log_error("user %ju cannot use the state folder %s: %s", (uintmax_t)geteuid(), path,
                  strerror(errno));
    free(inside);
    return usable;
}

bool service_drop_privileges(const struct config *config)
{
    const char *name = config->server.user;
    const struct passwd *user = name != NULL ? getpwnam(name) : NULL;
    if (name != NULL && user == NULL) {
        log_error("cannot become user %s: there is no such user", name);
        return false;
    }
    bool root = geteuid() == 0;
    bool other_user = user != NULL && user->pw_uid != geteuid();
    if (root && !other_user)
        log_warning("running as root; set server.user to drop it");
    if (!root && other_user)
        log_warning("server.user is %s, but only root can become another user", name);

    bool dropping = root && other_user;
    if (!make_state_folder(config->server.state_dir, dropping ? user : NULL) ||
        (dropping && !become_user(user)))
        return false;
    if (dropping)
        log_info("running as user %s", name);
    return check_state_folder(config->server.state_dir);
}
