/* Fills a config from the defaults, the file and -o, in that order. */
#include "config/config.h"

#include "base/ini.h"
#include "base/text.h"
#include "base/textfile.h"
#include "config/config_table.h"
#include "config/path.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Each line of [keys] is compared with those before it, so a wrong file must not go on for ever. */
enum { MAX_BINDINGS = 500, MAX_LISTENERS = 64 };

static const char bindings_section[] = "keys";
static const struct file_position command_line = {.file = "-o"};

struct config_loader {
    struct config *config;
    const char *folder; /* where relative paths start */
    struct diagnostics *diagnostics;
};

/* One line of the file, or one -o. */
struct setting {
    const char *section;
    const char *name;
    const char *value;
    const char *free_text;
    struct file_position place;
};

static void set_field(const struct config_loader *loader, const struct config_key *key,
                      const char *text, struct file_position place)
{
    struct config_input input = {key, text, loader->folder, place, loader->diagnostics};
    void *field = config_field(loader->config, key);
    void *fresh = xcalloc(1, key->type->size);
    bool valid = key->type->parse(fresh, &input);
    if (key->type->release != NULL)
        key->type->release(valid ? field : fresh);
    if (valid)
        memcpy(field, fresh, key->type->size);
    free(fresh);
}

static void set_defaults(const struct config_loader *loader, const struct config_source *source)
{
    struct config *config = loader->config;
    config->places = xcalloc(config_key_count, sizeof *config->places);
    for (size_t i = 0; i < config_key_count; i++) {
        config->places[i].file = config->file;
        if (config_keys[i].default_text != NULL)
            set_field(loader, &config_keys[i], config_keys[i].default_text, config->places[i]);
    }
    config->server.maps_dir = path_default_maps();
    config->server.state_dir = path_default_state(source->started_as_root);
}

static bool check_section(const struct config_loader *loader, const char *section,
                          struct file_position place)
{
    if (text_equal_nocase(section, bindings_section))
        return true;
    struct suggestion nearest = {.word = section};
    suggestion_consider(&nearest, bindings_section);
    for (size_t i = 0; i < config_key_count; i++) {
        if (text_equal_nocase(section, config_keys[i].section))
            return true;
        suggestion_consider(&nearest, config_keys[i].section);
    }
    if (nearest.best != NULL)
        diagnostics_error(loader->diagnostics, place, "unknown section [%s]; did you mean [%s]?",
                          section, nearest.best);
    else
        diagnostics_error(loader->diagnostics, place,
                          "unknown section [%s]; gloamd.conf(5) lists the sections", section);
    return false;
}

/* The nearest name in the same section, else the same name in another. */
static const struct config_key *nearest_key(const struct setting *setting)
{
    struct suggestion nearest = {.word = setting->name};
    const struct config_key *elsewhere = NULL;
    for (const struct config_key *key = config_keys; key < config_keys + config_key_count; key++)
        if (text_equal_nocase(key->section, setting->section))
            suggestion_consider(&nearest, key->name);
        else if (elsewhere == NULL && text_equal_nocase(key->name, setting->name))
            elsewhere = key;
    return nearest.best != NULL ? config_find_key(setting->section, nearest.best) : elsewhere;
}

static void report_unknown_key(const struct config_loader *loader, const struct setting *setting)
{
    const struct config_key *nearest = nearest_key(setting);
    if (nearest != NULL)
        diagnostics_error(loader->diagnostics, setting->place,
                          "unknown key %s.%s; did you mean %s.%s?", setting->section, setting->name,
                          nearest->section, nearest->name);
    else
        diagnostics_error(loader->diagnostics, setting->place,
                          "unknown key %s.%s; gloamd.conf(5) lists the keys", setting->section,
                          setting->name);
}

/* Notes where a key is set. Only -o may set it again. */
static bool claim(const struct config_loader *loader, const struct setting *setting,
                  struct file_position *place)
{
    if (place->line > 0 && setting->place.line > 0) {
        diagnostics_error(loader->diagnostics, setting->place,
                          "%s.%s is given twice; it is also on line %d", setting->section,
                          setting->name, place->line);
        return false;
    }
    *place = setting->place;
    return true;
}

static struct config_binding *binding_for(struct config *config, const char *command)
{
    for (size_t i = 0; i < config->binding_count; i++)
        if (text_equal_nocase(config->bindings[i].command, command))
            return &config->bindings[i];
    if (config->binding_count == MAX_BINDINGS)
        return NULL;
    struct config_binding *binding = APPEND(config->bindings, config->binding_count);
    binding->command = xstrdup(command);
    return binding;
}

static void apply_binding(const struct config_loader *loader, const struct setting *setting)
{
    struct config_binding *binding = binding_for(loader->config, setting->name);
    if (binding == NULL) {
        diagnostics_error(loader->diagnostics, setting->place,
                          "[keys] has more than %d lines; expected one for a command at most",
                          MAX_BINDINGS);
    } else if (claim(loader, setting, &binding->place)) {
        free(binding->keys);
        binding->keys = xstrdup(setting->value);
    }
}

/* A title runs to the end of its line, since "The #1 server" is a fair one. */
static const char *text_for(const struct config_loader *loader, const struct config_key *key,
                            const struct setting *setting)
{
    if (key->type != &config_title)
        return setting->value;
    const char *rest = setting->free_text + strlen(setting->value);
    rest += strspn(rest, " \t");
    if (*rest != '\0' && rest[1] == ' ')
        diagnostics_warning(loader->diagnostics, setting->place,
                            "\"%s\" is taken as part of %s.%s; expected a comment to have a line "
                            "of its own, or the value to be quoted",
                            rest, key->section, key->name);
    return setting->free_text;
}

static void apply(const struct config_loader *loader, const struct setting *setting)
{
    if (text_equal_nocase(setting->section, bindings_section)) {
        apply_binding(loader, setting);
        return;
    }
    const struct config_key *key = config_find_key(setting->section, setting->name);
    if (key == NULL)
        report_unknown_key(loader, setting);
    else if (claim(loader, setting, &loader->config->places[key - config_keys]))
        set_field(loader, key, text_for(loader, key, setting), setting->place);
}

static void apply_section(const struct config_loader *loader, const struct ini_section *section)
{
    if (*section->argument != '\0') {
        diagnostics_error(loader->diagnostics, section->place,
                          "unknown section [%s %s]; expected one word", section->name,
                          section->argument);
        return;
    }
    if (!check_section(loader, section->name, section->place))
        return;
    for (size_t i = 0; i < section->entry_count; i++) {
        const struct ini_entry *entry = &section->entries[i];
        struct file_position place = {.file = loader->config->file, .line = entry->place.line};
        apply(loader,
              &(struct setting){section->name, entry->key, entry->value, entry->text, place});
    }
}

static void apply_file(struct config_loader loader, const void *bytes, size_t length)
{
    struct ini ini;
    char *folder = path_folder_of(loader.config->file);
    loader.folder = folder;
    ini_parse(&ini, loader.config->file, bytes, length, loader.diagnostics);
    for (size_t i = 0; i < ini.section_count; i++)
        apply_section(&loader, &ini.sections[i]);
    ini_free(&ini);
    free(folder);
}

static void apply_override(const struct config_loader *loader, const char *override)
{
    char *copy = xstrdup(override);
    char *value = copy;
    char *name = strsep(&value, "=");
    char *section = text_trim(strsep(&name, "."));
    if (value == NULL || name == NULL || !text_all_printable(override)) {
        diagnostics_error(loader->diagnostics, command_line,
                          "cannot read \"%s\"; expected SECTION.KEY=VALUE in printable UTF-8",
                          override);
    } else if (check_section(loader, section, command_line)) {
        value = text_trim(value);
        apply(loader, &(struct setting){section, text_trim(name), value, value, command_line});
    }
    free(copy);
}

static void read_named_file(const struct config_loader *loader, struct config_file *file,
                            struct file_position place)
{
    struct buffer bytes = {0};
    if (file->path != NULL && textfile_read(file->path, place, &bytes, loader->diagnostics))
        file->text =
            textfile_decode(file->path, buffer_text(&bytes), bytes.length, loader->diagnostics);
    buffer_free(&bytes);
}

/* Whether the two cannot both be bound: the same port, on one address or on all of a family's. */
static bool addresses_clash(const struct address *a, const struct address *b)
{
    struct address any = {.family = a->family, .port = a->port};
    return a->port != 0 && a->port == b->port && a->family == b->family &&
           (address_equal(a, b) || address_equal(a, &any) || address_equal(b, &any));
}

/* `taken` holds the addresses of the keys before this one. */
static void check_listen(const struct config_loader *loader, const struct config_key *key,
                         struct address_list *taken)
{
    const struct address_list *list = config_field(loader->config, key);
    struct file_position place = loader->config->places[key - config_keys];
    if (list->count > MAX_LISTENERS) {
        diagnostics_error(loader->diagnostics, place,
                          "%s.%s has %zu addresses; expected %d at most", key->section, key->name,
                          list->count, MAX_LISTENERS);
        return;
    }
    char ours[ADDRESS_TEXT_SIZE];
    char theirs[ADDRESS_TEXT_SIZE];
    for (size_t i = 0; i < list->count; i++) {
        for (size_t j = 0; j < taken->count; j++)
            if (addresses_clash(&list->items[i], &taken->items[j]))
                diagnostics_error(loader->diagnostics, place,
                                  "%s.%s has %s, but %s is listened on already; expected another "
                                  "port",
                                  key->section, key->name, address_to_text(&list->items[i], ours),
                                  address_to_text(&taken->items[j], theirs));
        *APPEND(taken->items, taken->count) = list->items[i];
    }
}

/* What can be done only once every key has its last value. */
static void finish(const struct config_loader *loader)
{
    struct config *config = loader->config;
    struct address_list taken = {0};
    for (size_t i = 0; i < config_key_count; i++)
        if (config_keys[i].type == &config_contents)
            read_named_file(loader, config_field(config, &config_keys[i]), config->places[i]);
        else if (config_keys[i].type == &config_addresses)
            check_listen(loader, &config_keys[i], &taken);
    free(taken.items);
    if (config->server.state_dir == NULL) {
        diagnostics_error(loader->diagnostics, config_place(config, "server.state_dir"),
                          "this user has no home folder; expected server.state_dir to be set");
        config->server.state_dir = xstrdup(PATH_SYSTEM_STATE);
    }
}

bool config_parse(struct config *config, const struct config_source *source, const void *bytes,
                  size_t length, struct diagnostics *diagnostics)
{
    int errors_before = diagnostics->errors;
    *config = (struct config){.file = source->file != NULL ? xstrdup(source->file) : NULL};
    struct config_loader loader = {config, ".", diagnostics};
    set_defaults(&loader, source);
    if (config->file != NULL)
        apply_file(loader, bytes, length);
    for (size_t i = 0; i < source->override_count; i++)
        apply_override(&loader, source->overrides[i]);
    finish(&loader);
    return diagnostics->errors == errors_before;
}

bool config_load(struct config *config, const struct config_source *source,
                 struct diagnostics *diagnostics)
{
    struct config_source found = *source;
    if (found.file == NULL && (access(PATH_SYSTEM_CONFIG, F_OK) == 0 || errno != ENOENT))
        found.file = PATH_SYSTEM_CONFIG;
    struct buffer bytes = {0};
    /* The usual way to ask for the defaults, and the only file that need not be a regular one. */
    bool empty = found.file == NULL || strcmp(found.file, "/dev/null") == 0;
    bool readable =
        empty || textfile_read(found.file, (struct file_position){0}, &bytes, diagnostics);
    bool valid = config_parse(config, &found, buffer_text(&bytes), bytes.length, diagnostics);
    buffer_free(&bytes);
    return readable && valid;
}
