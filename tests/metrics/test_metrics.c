#include "metrics/metrics.h"
#include "support/test.h"

TEST(a_histogram_is_cumulative_and_a_bound_belongs_to_its_bucket)
{
    struct metrics metrics = {0};
    metrics_observe(&metrics.key_to_frame, -3);
    metrics_observe(&metrics.key_to_frame, 1000);
    metrics_observe(&metrics.key_to_frame, 1001);
    metrics_observe(&metrics.key_to_frame, 5000000);
    struct buffer text = {0};
    metrics_print(&metrics, &(struct metrics_gauges){0}, &text);
    REQUIRE_TEXT(text.data, "gloamd_key_to_frame_seconds_bucket{le=\"0.0005\"} 1\n"
                            "gloamd_key_to_frame_seconds_bucket{le=\"0.001\"} 2\n"
                            "gloamd_key_to_frame_seconds_bucket{le=\"0.0025\"} 3\n");
    REQUIRE_TEXT(text.data, "gloamd_key_to_frame_seconds_bucket{le=\"1\"} 3\n"
                            "gloamd_key_to_frame_seconds_bucket{le=\"+Inf\"} 4\n"
                            "gloamd_key_to_frame_seconds_sum 5.002001\n"
                            "gloamd_key_to_frame_seconds_count 4\n");
    buffer_free(&text);
}
