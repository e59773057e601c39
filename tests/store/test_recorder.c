#include "base/clock.h"
#include "store/recording/recorder.h"
#include "store/rig.h"

#include <endian.h>
#include <event2/event.h>
#include <glob.h>
#include <stdio.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>
#include <utime.h>
#include <zlib.h>

enum { FRAME_SIZE = 100, MANY_FRAMES = 400 };

static const struct size usual = {80, 24};

struct studio {
    struct event_base *loop;
    struct recorder *recorder;
};

static struct studio studio_open(struct recorder_limits limits)
{
    struct event_base *loop = event_base_new();
    return (struct studio){loop, recorder_start(loop, test_scratch_path("recordings"), limits)};
}

static void studio_close(struct studio studio)
{
    recorder_stop(studio.recorder);
    event_base_free(studio.loop);
}

static size_t count_files(const char *pattern)
{
    glob_t found = {0};
    glob(test_scratch_path(pattern), 0, NULL, &found);
    size_t count = found.gl_pathc;
    globfree(&found);
    return count;
}

/* Joins the frames of the one file that matches, which must be whole. */
static struct buffer play(const char *pattern)
{
    glob_t found;
    REQUIRE(glob(test_scratch_path(pattern), 0, NULL, &found) == 0 && found.gl_pathc == 1,
            "not one file is %s", pattern);
    gzFile file = gzopen(found.gl_pathv[0], "r");
    globfree(&found);
    struct buffer output = {0};
    for (uint32_t header[3]; gzread(file, header, sizeof header) == (int)sizeof header;) {
        uint32_t length = le32toh(header[2]);
        REQUIRE(time(NULL) - le32toh(header[0]) < SECONDS_PER_HOUR, "a frame has the wrong time");
        REQUIRE(gzread(file, buffer_reserve(&output, length), length) == (int)length, "cut frame");
        buffer_commit(&output, length);
    }
    REQUIRE(gzclose(file) == Z_OK, "the file is cut");
    return output;
}

/* Frames that do not compress. They are also added to `sent`. */
static void record_noise(struct recording *recording, struct buffer *sent)
{
    struct random random = random_stream(&(struct seed){{0}}, "noise", 0);
    for (int i = 0; i < MANY_FRAMES; i++) {
        for (int j = 0; j < FRAME_SIZE; j++)
            buffer_add_byte(sent, (unsigned char)random_between(&random, 1, 255));
        recording_add_output(recording, sent->data + sent->length - FRAME_SIZE, FRAME_SIZE);
    }
}

TEST(a_recording_plays_back_with_its_sizes)
{
    struct studio studio = studio_open((struct recorder_limits){0});
    struct recording *recording = recording_begin(studio.recorder, "alice", "keep", usual);
    struct buffer sent = {0};
    buffer_add_text(&sent, "\033[8;24;80t");
    record_noise(recording, &sent);
    recording_resize(recording, (struct size){120, 40});
    buffer_add_text(&sent, "\033[8;40;120t");
    recording_end(recording);
    studio_close(studio);

    struct buffer played = play("recordings/alice/*.keep.ttyrec.gz");
    ck_assert(strcmp(buffer_text(&played), buffer_text(&sent)) == 0);
    buffer_free(&played);
    buffer_free(&sent);
}

TEST(a_full_disk_leaves_a_whole_beginning)
{
    struct studio studio = studio_open((struct recorder_limits){0});
    struct recording *recording = recording_begin(studio.recorder, "alice", "keep", usual);
    struct buffer sent = {0};
    buffer_add_text(&sent, "\033[8;24;80t");
    limit_file_size(MANY_FRAMES * FRAME_SIZE / 2);
    record_noise(recording, &sent);
    recording_end(recording);
    studio_close(studio);
    limit_file_size(0);

    struct buffer played = play("recordings/alice/*");
    ck_assert(played.length > 0 && played.length < sent.length);
    ck_assert(strncmp(played.data, sent.data, played.length) == 0);
    buffer_free(&played);
    buffer_free(&sent);
}

TEST(names_cannot_lead_out_of_the_folder)
{
    struct studio studio = studio_open((struct recorder_limits){0});
    recording_end(recording_begin(studio.recorder, "../up", "a/b c", usual));
    studio_close(studio);
    ck_assert_int_eq(count_files("recordings/___up/*.a_b_c.ttyrec.gz"), 1);
}

static void make_old_file(const char *relative, int days)
{
    time_t then = time(NULL) - days * SECONDS_PER_DAY;
    ck_assert_int_eq(utime(test_write_file(relative, "ten bytes."), &(struct utimbuf){then, then}),
                     0);
}

TEST(the_oldest_recordings_are_pruned_by_age_and_size)
{
    make_old_file("recordings/gone/1.ttyrec.gz", 40);
    make_old_file("recordings/bob/notes.txt", 40);
    make_old_file("recordings/bob/2.ttyrec.gz", 20);
    make_old_file("recordings/alice/3.ttyrec.gz", 10);
    make_old_file("recordings/bob/4.ttyrec.gz", 5);
    studio_close(studio_open((struct recorder_limits){.keep_seconds = 30 * SECONDS_PER_DAY}));
    ck_assert_int_eq(count_files("recordings/*"), 2);
    ck_assert_int_eq(count_files("recordings/*/*"), 4);

    studio_close(studio_open((struct recorder_limits){.max_bytes = 25}));
    ck_assert_int_eq(count_files("recordings/*/[34n]*"), 3);
    ck_assert_int_eq(count_files("recordings/*/*"), 3);
}

TEST(a_recording_that_was_pruned_does_not_come_back_headless)
{
    struct studio studio = studio_open((struct recorder_limits){.max_bytes = 30000});
    struct recording *recording = recording_begin(studio.recorder, "alice", "keep", usual);
    struct buffer sent = {0};
    record_noise(recording, &sent);
    recording_end(recording);
    studio_close(studio);
    ck_assert_int_eq(count_files("recordings/*/*"), 0);
    buffer_free(&sent);
}

TEST(a_flood_pushes_out_only_itself)
{
    make_old_file("recordings/bob/1.ttyrec.gz", 20);
    make_old_file("recordings/guest/2.ttyrec.gz", 10);
    struct studio studio =
        studio_open((struct recorder_limits){.max_bytes = 30000, .shared_name = "guest"});
    struct buffer sent = {0};
    for (int i = 0; i < 4; i++) {
        struct recording *recording =
            recording_begin(studio.recorder, i % 2 == 0 ? "guest" : "alice", "keep", usual);
        record_noise(recording, &sent);
        recording_end(recording);
    }
    studio_close(studio);
    ck_assert_int_eq(count_files("recordings/*/[12].ttyrec.gz"), 2);
    ck_assert_int_eq(count_files("recordings/*/*"), 2);
    buffer_free(&sent);
}
