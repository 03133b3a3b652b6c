/*
 * What `info` says of keys: each as a timeline would have it, with a name for its easing if it has
 * one.
 */
#ifndef CLI_COMMANDS_INFO_KEYS_H
#define CLI_COMMANDS_INFO_KEYS_H

#include "cli/report_options.h"
#include "track/keyframes.h"

void report_write_keys(struct report *report, const struct keyframes *keyframes, int indent);
void report_add_keys(const struct report *report, cJSON *object, const struct keyframes *keyframes);

#endif
