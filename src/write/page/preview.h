/* Writes one web page that plays tracks. It gets their values from their export as JavaScript. */
#ifndef WRITE_PAGE_PREVIEW_H
#define WRITE_PAGE_PREVIEW_H

#include "base/error.h"
#include "track/named_track.h"
#include "track/signal.h"

struct preview {
	const char *title;
	struct window window;
	bool has_end; /* the user gave --end, so even an endless loop stops there */
	struct preview_curve {
		const char *heading;
		const struct named_track *source;
		const struct signal *signal;
	} * items;
	size_t count;
};

/* The page also lists the context's missing tracks, and adds to them any that it cannot play. */
bool preview_write(struct context *context, const struct preview *preview, struct text *page);

#endif
