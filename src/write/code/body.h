/* The function that gives one channel's value at t: as branches, or by a search in arrays. */
#ifndef WRITE_CODE_BODY_H
#define WRITE_CODE_BODY_H

#include "write/code/cases.h"
#include "write/code/coder.h"
#include "write/code/outline.h"
#include "write/export.h"

struct body {
	struct coder *coder;
	struct outline outline;
	struct cases cases;
	struct lookup *lookup; /* or NULL */
	bool has_branched;
};

/* With its values moved from 0..1 to the ends. */
bool body_prepare(struct export *export, struct coder *coder, int channel, struct bracket ends,
		  struct body *body);

/* How often it has t, if it is a single expression; otherwise SIZE_MAX. */
size_t body_count_times(const struct body *body);

/* Writes its arrays and the head of its function. A helper is given its slack, if it needs one. */
void body_open(struct body *body, const char *name, bool is_helper);

/* Writes the rest, once t has been brought into the channel's own time. */
void body_finish(struct body *body);

#endif
