#include "e2e/hostile.h"

#include "base/clock.h"

#include <dirent.h>
#include <stdio.h>

enum {
    STEP_INTERVAL = 10 * 1000,
    /* In KiB. The allocator keeps some of what is freed. */
    GROWTH_ALLOWED_MEANWHILE = 8 * 1024,
    GROWTH_ALLOWED_AFTERWARDS = 1024,
    PASSWORD_HASH_MEMORY = 20 * 1024,
};

#ifdef SANITIZED
static const bool memory_is_measured = false; /* LeakSanitizer looks at the exit instead */
#else
static const bool memory_is_measured = true;
#endif

static struct {
    struct gloamd *gloamd;
    struct client *player;
    int64_t began_at, processor_time, stepped_at, slowest_step;
    int descriptors, steps;
    long memory, most_growth, growth_allowed;
} scene;

static int count_descriptors(void)
{
    char *path = xasprintf("/proc/%d/fd", (int)scene.gloamd->process);
    DIR *folder = opendir(path);
    REQUIRE(folder, "cannot read %s", path);
    int count = 0;
    while (readdir(folder))
        count++;
    closedir(folder);
    free(path);
    return count;
}

long hostile_memory(void)
{
    static const char label[] = "RssAnon:";
    char *path = xasprintf("/proc/%d/status", (int)scene.gloamd->process);
    FILE *file = fopen(path, "re");
    REQUIRE(file, "cannot read %s", path);
    long memory = 0;
    for (char line[BUFSIZ]; fgets(line, sizeof line, file);)
        if (strncmp(line, label, strlen(label)) == 0)
            memory = strtol(line + strlen(label), NULL, 10);
    fclose(file);
    free(path);
    return memory_is_measured ? memory : 0;
}

static void take_step(void)
{
    int64_t start = clock_microseconds();
    bool forward = scene.steps++ % 2 == 0;
    client_type(scene.player, forward ? "l" : "h");
    track_await_position(scene.player, forward);
    scene.stepped_at = clock_microseconds();
    if (scene.stepped_at - start > scene.slowest_step)
        scene.slowest_step = scene.stepped_at - start;
}

void hostile_meanwhile(void)
{
    if (clock_microseconds() - scene.stepped_at < STEP_INTERVAL)
        return;
    take_step();
    long growth = hostile_memory() - scene.memory;
    REQUIRE(growth < scene.growth_allowed, "the daemon grew by %ld KiB", growth);
    scene.most_growth = growth > scene.most_growth ? growth : scene.most_growth;
}

void hostile_take_baseline(void)
{
    long before = scene.memory;
    for (int64_t deadline = deadline_start();
         (scene.memory = hostile_memory()) - before > GROWTH_ALLOWED_MEANWHILE;)
        REQUIRE(deadline_pause(deadline), "a password is still being hashed");
    scene.most_growth = scene.slowest_step = 0;
    scene.began_at = clock_microseconds();
    scene.processor_time = gloamd_processor_microseconds(scene.gloamd);
}

void hostile_register(const char *name)
{
    scene.growth_allowed = GROWTH_ALLOWED_MEANWHILE + PASSWORD_HASH_MEMORY;
    client_close(visit_and_register(scene.gloamd, CLIENT_SOCKET, name));
}

static int processor_percent(void)
{
    return (int)((gloamd_processor_microseconds(scene.gloamd) - scene.processor_time) * 100 /
                 (clock_microseconds() - scene.began_at));
}

struct gloamd *hostile_begin(const char *setting)
{
    scene.gloamd = GLOAMD_START(operator_write_world(HOSTILE_LEVEL), setting);
    scene.player = visit(scene.gloamd, CLIENT_SOCKET);
    operator_play(scene.player, HOSTILE_LEVEL);
    scene.descriptors = count_descriptors();
    scene.growth_allowed = GROWTH_ALLOWED_MEANWHILE;
    scene.memory = hostile_memory();
    hostile_take_baseline();
    return scene.gloamd;
}

void hostile_end(void)
{
    int percent = processor_percent();
    for (int64_t deadline = deadline_start();
         count_descriptors() > scene.descriptors ||
         hostile_memory() - scene.memory > GROWTH_ALLOWED_AFTERWARDS;)
        REQUIRE(deadline_pause(deadline), "%d descriptors and %ld KiB were not given back",
                count_descriptors() - scene.descriptors, hostile_memory() - scene.memory);
    take_step();
    printf("%s: slowest step %lld us, processor %d%%, grew by %ld KiB, kept %ld KiB\n",
           tcase_name(), (long long)scene.slowest_step, percent, scene.most_growth,
           hostile_memory() - scene.memory);
    client_close(scene.player);
    gloamd_stop(scene.gloamd);
}

struct secure_peer hostile_telnet(void)
{
    return secure_peer_connect(scene.gloamd->telnet_port, hostile_meanwhile);
}

struct secure_peer hostile_ssh(void)
{
    return secure_peer_connect(scene.gloamd->ssh_port, hostile_meanwhile);
}

struct secure_peer hostile_visitor(bool over_ssh)
{
    struct secure_peer client = over_ssh ? hostile_ssh() : hostile_telnet();
    secure_peer_advance(&client, over_ssh ? STEP_SHELL : STEP_CONNECTED);
    return client;
}

struct secure_peer hostile_player(bool over_ssh)
{
    struct secure_peer client = hostile_visitor(over_ssh);
    secure_peer_type(&client, "p");
    hostile_await(&client, HOSTILE_LEVEL);
    return client;
}

void hostile_await(struct secure_peer *client, const char *text)
{
    bool over_ssh = client->step != STEP_CONNECTED;
    const struct buffer *output = over_ssh ? &client->data : &client->peer.received;
    struct vt *vt = vt_new((struct size){80, 24});
    size_t fed = 0;
    for (int64_t deadline = deadline_start();;) {
        vt_feed(vt, buffer_text(output) + fed, output->length - fed);
        fed = output->length;
        if (vt_find(vt, text, 0, NULL))
            break;
        bool unread = over_ssh && client->peer.received.length > 0;
        REQUIRE((unread || !client->peer.closed) && clock_microseconds() < deadline,
                "waited in vain for: %s\n%s", text, vt_screen(vt));
        if (unread)
            secure_peer_receive(client);
        else
            peer_read_more(&client->peer, INT64_MAX, text);
    }
    vt_free(vt);
}
