/* One web page that plays curves side by side. Its maths is their export as JavaScript. */
#ifndef WRITE_PAGE_PREVIEW_H
#define WRITE_PAGE_PREVIEW_H

#include "base/error.h"
#include "track/signal.h"

struct preview {
	const char *title;
	struct window window;
	struct preview_curve {
		const char *name;
		const struct signal *signal; /* whose mapping is one that code can hold */
	} * items;
	size_t count;
};

bool preview_write(struct context *context, const struct preview *preview, struct text *page);

#endif
