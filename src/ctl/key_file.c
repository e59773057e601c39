#include "ctl/key_file.h"

#include "base/text.h"
#include "base/textfile.h"
#include "net/fingerprint.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { KEYS_MAX = 16 }; /* as many as an account holds */

struct key_file {
    struct file_position place;
    json_t *fingerprints;
    struct diagnostics diagnostics;
};

static void add_key(struct key_file *file, const char *type_name, const char *base64)
{
    ssh_key key = NULL;
    char *fingerprint = NULL;
    if (base64 != NULL &&
        ssh_pki_import_pubkey_base64(base64, ssh_key_type_from_name(type_name), &key) == SSH_OK)
        fingerprint = fingerprint_of_key(key);
    if (fingerprint != NULL)
        json_array_append_new(file->fingerprints, json_string(fingerprint));
    else
        diagnostics_error(&file->diagnostics, file->place,
                          "the key is damaged; expected all of it on one line");
    free(fingerprint);
    ssh_key_free(key);
}

/* Options may come before the type, and have blanks between quotes. */
static void read_line(struct key_file *file, char *line)
{
    bool has_options = false, quoted = false;
    for (const char *word; (word = text_next_word(&line)) != NULL; has_options = true) {
        if (!quoted && ssh_key_type_from_name(word) != SSH_KEYTYPE_UNKNOWN) {
            if (has_options)
                diagnostics_warning(&file->diagnostics, file->place, "the options are ignored");
            add_key(file, word, text_next_word(&line));
            return;
        }
        for (const char *at = word; *at != '\0'; at++)
            quoted ^= *at == '"' && (at == word || at[-1] != '\\');
    }
    diagnostics_error(&file->diagnostics, file->place,
                      "this is no public key; expected a line such as \"ssh-ed25519 AAAA...\"");
}

static char *next_line(struct key_file *file, char **text)
{
    char *line = textfile_next_line(text);
    file->place.line++;
    return line != NULL ? text_trim(line) : NULL;
}

/* Headers have a colon, and go on after a backslash. Only the key itself says what type it is. */
static void read_block(struct key_file *file, char **text)
{
    static const char *const types[][2] = {
        {"AAAAC3NzaC1lZDI1NTE5", "ssh-ed25519"},
        {"AAAAB3NzaC1yc2E", "ssh-rsa"},
        {"AAAAE2VjZHNhLXNoYTItbmlzdHAyNTY", "ecdsa-sha2-nistp256"},
        {"AAAAE2VjZHNhLXNoYTItbmlzdHAzODQ", "ecdsa-sha2-nistp384"},
        {"AAAAE2VjZHNhLXNoYTItbmlzdHA1MjE", "ecdsa-sha2-nistp521"},
    };
    struct buffer base64 = {0};
    bool in_header = false;
    for (const char *line; (line = next_line(file, text)) != NULL && line[0] != '-';) {
        if (!in_header && strchr(line, ':') == NULL)
            buffer_add_text(&base64, line);
        in_header = line[0] != '\0' && line[strlen(line) - 1] == '\\';
    }
    size_t i = 0;
    while (i + 1 < COUNT_OF(types) &&
           strncmp(buffer_text(&base64), types[i][0], strlen(types[i][0])) != 0)
        i++;
    add_key(file, types[i][1], buffer_text(&base64));
    buffer_free(&base64);
}

static void read_keys(struct key_file *file, char *text)
{
    struct file_position whole = {.file = file->place.file};
    if (strstr(text, "PRIVATE KEY-----") != NULL || strstr(text, "PuTTY-User-Key-File") != NULL) {
        diagnostics_error(&file->diagnostics, whole,
                          "this is a private key; expected the public one, as in its .pub file");
        return;
    }
    for (char *line; (line = next_line(file, &text)) != NULL;) {
        if (strcmp(line, "---- BEGIN SSH2 PUBLIC KEY ----") == 0)
            read_block(file, &text);
        else if (line[0] != '\0' && line[0] != '#')
            read_line(file, line);
    }
    size_t count = json_array_size(file->fingerprints);
    if (file->diagnostics.errors == 0 && (count == 0 || count > KEYS_MAX))
        diagnostics_error(&file->diagnostics, whole, "there are %zu keys; expected 1 to %d", count,
                          KEYS_MAX);
}

json_t *key_file_read(const char *path)
{
    struct key_file file = {.place.file = path, .fingerprints = json_array()};
    struct buffer bytes = {0};
    if (strcmp(path, "-") != 0)
        textfile_read(path, (struct file_position){0}, &bytes, &file.diagnostics);
    else
        buffer_commit(
            &bytes, fread(buffer_reserve(&bytes, TEXTFILE_MAX_SIZE), 1, TEXTFILE_MAX_SIZE, stdin));
    char *text = file.diagnostics.errors == 0
                     ? textfile_decode(path, buffer_text(&bytes), bytes.length, &file.diagnostics)
                     : NULL;
    if (text != NULL)
        read_keys(&file, text);
    (void)fputs(buffer_text(&file.diagnostics.text), stderr);
    if (file.diagnostics.errors > 0) {
        json_decref(file.fingerprints);
        file.fingerprints = NULL;
    }
    free(text);
    buffer_free(&bytes);
    diagnostics_free(&file.diagnostics);
    return file.fingerprints;
}
