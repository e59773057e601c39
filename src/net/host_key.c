#include "net/host_key.h"

#include "base/memory.h"
#include "base/textfile.h"
#include "net/libssh.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* The key in the format of its file, for ssh_string_free_char; NULL on failure. */
static char *generate(void)
{
    ssh_key key = NULL;
    char *text = NULL;
    if (libssh_generate_ed25519(&key) == SSH_OK)
        ssh_pki_export_privkey_base64(key, NULL, NULL, NULL, &text);
    ssh_key_free(key);
    return text;
}

/* Makes a new name in the folder of `path` last through a power cut. Returns an errno. */
static int sync_folder_of(const char *path)
{
    char *copy = xstrdup(path);
    int folder = open(dirname(copy), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    int error = folder >= 0 && fsync(folder) == 0 ? 0 : errno;
    if (folder >= 0)
        close(folder);
    free(copy);
    return error;
}

/* By way of a temporary file, so that a crash never leaves half a key. Returns an errno. */
static int write_whole(const char *path, const char *text)
{
    char *temporary = xasprintf("%s.XXXXXX", path);
    int descriptor = mkstemp(temporary);
    int error = descriptor < 0 ? errno : 0;
    if (descriptor >= 0) {
        errno = ENOSPC; /* a short write sets none */
        if (write(descriptor, text, strlen(text)) != (ssize_t)strlen(text) ||
            fsync(descriptor) != 0 || rename(temporary, path) != 0) {
            error = errno;
            unlink(temporary);
        }
        close(descriptor);
    }
    free(temporary);
    return error != 0 ? error : sync_folder_of(path);
}

bool host_key_create(const char *path, struct diagnostics *diagnostics)
{
    struct stat status;
    if (lstat(path, &status) == 0)
        return true;
    char *text = generate();
    int error = text != NULL ? write_whole(path, text) : ENOTSUP;
    free_secret(text);
    if (error != 0)
        diagnostics_error(diagnostics, (struct file_position){.file = path},
                          "cannot make the SSH host key: %s", strerror(error));
    return error == 0;
}

struct ssh_key_struct *host_key_read(const char *path, struct diagnostics *diagnostics)
{
    struct file_position place = {.file = path};
    struct buffer text = {0};
    ssh_key key = NULL;
    /* The empty passphrase keeps the library from asking for one on the terminal. */
    if (textfile_read(path, place, &text, diagnostics) &&
        (ssh_pki_import_privkey_base64(buffer_text(&text), "", NULL, NULL, &key) != SSH_OK ||
         ssh_key_type(key) != SSH_KEYTYPE_ED25519)) {
        diagnostics_error(diagnostics, place,
                          "not a usable SSH host key; expected a private Ed25519 key without a "
                          "passphrase, as from ssh-keygen -t ed25519");
        ssh_key_free(key);
        key = NULL;
    }
    free_secret(buffer_take(&text));
    struct stat status;
    if (key != NULL && stat(path, &status) == 0 && status.st_mode & S_IROTH)
        diagnostics_warning(diagnostics, place, "everyone can read this key; expected mode 0600");
    return key;
}

bool host_key_check(const char *path, struct diagnostics *diagnostics)
{
    ssh_key key = host_key_read(path, diagnostics);
    bool usable = key != NULL;
    ssh_key_free(key);
    return usable;
}
