/*
 * Keeps a flood of refusals from flooding the log. The first few in each ten seconds get a line
 * each, and so does the first of another address, so that one flood hides no other. The rest are
 * counted, and summed up in one line for each reason.
 */
#pragma once

#include "metrics/metrics.h"
#include "net/connection.h"

struct event_base;
struct refusal_log;

NEVER_NULL struct refusal_log *refusal_log_new(struct event_base *loop);

void refusal_log_add(struct refusal_log *log, enum transport transport,
                     const struct address *address, enum refusal refusal);

/* First logs the summary of any refusals that have only been counted. */
void refusal_log_free(struct refusal_log *log);
