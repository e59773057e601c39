/* Logs the first few refusals of every ten seconds, and of the rest one line for each reason. */
#pragma once

#include "metrics/metrics.h"
#include "net/connection.h"

struct event_base;
struct refusal_log;

NEVER_NULL struct refusal_log *refusal_log_new(struct event_base *loop);

void refusal_log_add(struct refusal_log *log, enum transport transport,
                     const struct address *address, enum refusal refusal);

/* Logs the summary that is still owed. */
void refusal_log_free(struct refusal_log *log);
