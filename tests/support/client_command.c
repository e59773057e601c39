#include "support/client_command.h"

#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>

enum { WORD_SIZE = 80 };

static void add_openssh(struct words *command, const struct client_options *options,
                        const char *port)
{
    words_add(command, WORDS("ssh", "-F", "/dev/null", "-oUserKnownHostsFile=/dev/null",
                             "-oStrictHostKeyChecking=no", "-oLogLevel=ERROR", "-oSendEnv=LANG",
                             "-oIdentityAgent=none", "-oIdentitiesOnly=yes"));
    words_add(command, WORDS("-i", options->key ? options->key : "/dev/null"));
    if (!options->key)
        words_add(command, WORDS("-oPubkeyAuthentication=no"));
    if (options->certified)
        words_add(command, WORDS("-oPubkeyAcceptedAlgorithms=*-cert-v01@openssh.com"));
    words_add(command, WORDS("-p", port, "-l", options->user, options->host));
}

/* plink cannot be told to accept any host key. */
static const char *host_fingerprint(const char *host, const char *port)
{
    static char fingerprint[WORD_SIZE];
    struct outcome scan = RUN("ssh-keyscan", "-t", "ed25519", "-p", port, host);
    struct outcome listing =
        RUN("ssh-keygen", "-l", "-f", test_write_file("host.pub", scan.output));
    REQUIRE(sscanf(listing.output, "%*s %79s", fingerprint) == 1, "no host key: %s", scan.errors);
    return fingerprint;
}

struct words client_command(const struct client_options *options)
{
    static char port[WORD_SIZE];
    snprintf(port, sizeof port, "%d", options->port);
    struct words command = {0};
    switch (options->kind) {
    case CLIENT_TELNET:
        words_add(&command, WORDS("telnet", options->host, port));
        break;
    case CLIENT_BUSYBOX:
        words_add(&command, WORDS("busybox", "telnet", options->host, port));
        break;
    case CLIENT_SSH:
        add_openssh(&command, options, port);
        break;
    case CLIENT_DBCLIENT:
        words_add(&command,
                  WORDS("dbclient", "-y", "-y", "-p", port, "-l", options->user, options->host));
        break;
    case CLIENT_PLINK:
        words_add(&command, WORDS("plink", "-ssh", "-t", "-no-antispoof", "-noagent", "-hostkey",
                                  host_fingerprint(options->host, port), "-P", port, "-l",
                                  options->user, options->host));
        break;
    case CLIENT_PLINK_TELNET:
        words_add(&command, WORDS("plink", "-telnet", "-P", port, options->host));
        break;
    case CLIENT_SOCKET:
        REQUIRE(false, "a socket has no command line");
    }
    return command;
}

const char *client_make_key(const char *name)
{
    const char *path = test_scratch_path(name);
    struct outcome made = RUN("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", path);
    REQUIRE(made.status == 0, "ssh-keygen: %s", made.errors);
    return path;
}

struct outcome client_run_ssh(const struct gloamd *gloamd, const char *key,
                              const char *const *words)
{
    struct words command = client_command(&(struct client_options){.kind = CLIENT_SSH,
                                                                   .user = "visitor",
                                                                   .host = "127.0.0.1",
                                                                   .key = key,
                                                                   .port = gloamd->ssh_port});
    /* Without it, ssh would take a word such as --json for an option of its own. */
    words_add(&command, WORDS("--"));
    words_add(&command, words);
    return process_run(command.list);
}
