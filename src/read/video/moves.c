/* Divides a clip into moves that have rests between them, and keeps the first. */
#include <stdlib.h>
#include <string.h>

#include "read/video/clip.h"

/* Nothing changes for this many seconds between two moves. */
#define SHORTEST_REST 0.25

/* A change and its undoing are two moves if the pause between them lasts this many mean steps. */
#define SHORTEST_PAUSE 2.5

/* While something moves, a recorder saves a frame at least this often, in seconds. */
#define LONGEST_FRAME 0.05

/* A frame is idle if it changes under this fraction of the pixels that the busiest frame does. */
#define IDLE_FRACTION 0.02

/* A move changes at least this fraction of the pixels that the largest does, unlike a cursor. */
#define LEAST_SIZE 0.2

/* A change is undone if under this fraction of its pixels still differ at the end. */
#define UNDONE_FRACTION 0.1

/* A pixel has changed if its grey level differs by more than this. */
enum { LEAST_CHANGE = 8 };

/* A change that takes fewer frames is a cut, or a codec's key frame. */
enum { FEWEST_FRAMES_MOVING = 3 };

/* A burst is a run of change, from the last frame before it to the first that shows all of it. */
struct burst {
	size_t first, last;
	int frames;		/* how many of its frames change */
	int size;		/* how many pixels differ between its ends */
	size_t paused, resumed; /* the changing frames on either side of its longest pause */
};

struct bursts {
	struct burst *items;
	size_t count;
};

int clip_count_changes(const struct clip *clip, size_t a, size_t b)
{
	struct image first = clip->items[a].image, second = clip->items[b].image;
	int count = 0;

	for (int i = 0; i < first.width * first.height; i++)
		count += abs(first.pixels[i] - second.pixels[i]) > LEAST_CHANGE;
	return count;
}

static double seconds_between(const struct clip *clip, size_t a, size_t b)
{
	return clip->items[b].t - clip->items[a].t;
}

bool clip_returns(const struct clip *clip, size_t first, size_t middle, size_t last)
{
	return clip_count_changes(clip, first, last) <
	       UNDONE_FRACTION * clip_count_changes(clip, first, middle);
}

/* Gives the bursts their sizes, and splits one that goes out, pauses and comes back. */
static struct bursts measure_bursts(struct arena *arena, const struct clip *clip,
				    struct bursts bursts)
{
	struct bursts measured = { 0 };

	FOR_EACH(struct burst, burst, bursts) {
		if (burst->frames < FEWEST_FRAMES_MOVING)
			continue;
		if (seconds_between(clip, burst->paused, burst->resumed) * burst->frames >
			    SHORTEST_PAUSE * seconds_between(clip, burst->first + 1, burst->last) &&
		    clip_returns(clip, burst->first, burst->paused, burst->last)) {
			ARENA_APPEND(arena, &measured,
				     ((struct burst){ burst->first, burst->paused }));
			burst->first = burst->resumed - 1;
		}
		ARENA_APPEND(arena, &measured, *burst);
	}
	FOR_EACH(struct burst, burst, measured)
		burst->size = clip_count_changes(clip, burst->first, burst->last);
	return measured;
}

/* Each frame is compared with the last one that changed, so that a slow fade adds up. */
static struct bursts find_bursts(struct arena *arena, const struct clip *clip)
{
	struct bursts bursts = { 0 };
	double busiest = 0;

	for (size_t i = 1; i < clip->count; i++)
		busiest = fmax(busiest, clip_count_changes(clip, i - 1, i));
	for (size_t i = 1, changed = 0; i < clip->count; i++) {
		if (clip_count_changes(clip, changed, i) <= IDLE_FRACTION * busiest)
			continue;
		if (!bursts.count || seconds_between(clip, changed, i) > SHORTEST_REST)
			ARENA_APPEND(arena, &bursts, ((struct burst){ i - 1 }));

		struct burst *burst = &bursts.items[bursts.count - 1];

		if (burst->frames++ &&
		    seconds_between(clip, changed, i) >
			    seconds_between(clip, burst->paused, burst->resumed)) {
			burst->paused = changed;
			burst->resumed = i;
		}
		burst->last = changed = i;
	}
	return measure_bursts(arena, clip, bursts);
}

/* Ends the clip with a still frame at a time in a rest, as a variable-rate recorder saves none. */
static void end_clip_at(struct clip *clip, double t)
{
	while (clip->items[clip->count - 2].t >= t)
		clip->count--;

	struct frame *last = &clip->items[clip->count - 1];

	memcpy(last->image.pixels, last[-1].image.pixels,
	       (size_t)last->image.width * (size_t)last->image.height);
	last->t = t;
}

void clip_keep_first_move(struct arena *arena, struct clip *clip, int least_size,
			  struct windows *later)
{
	struct bursts bursts = find_bursts(arena, clip);
	const struct burst *first = NULL;
	const struct frame *frames = clip->items;
	int largest = 0;

	/* gcc 12 for aarch64 crashes if this loop takes fmax of the sizes. */
	FOR_EACH(const struct burst, burst, bursts)
		largest = burst->size > largest ? burst->size : largest;

	double least = fmax(least_size, LEAST_SIZE * largest);

	FOR_EACH(const struct burst, burst, bursts) {
		/* A variable-rate recorder's last frame before a move may be from long before. */
		double start =
			fmax(frames[burst->first].t, frames[burst->first + 1].t - LONGEST_FRAME);

		if (burst->size > least && first)
			ARENA_APPEND(arena, later,
				     ((struct window){ start, frames[burst->last].t }));
		else if (burst->size > least)
			first = burst;
	}
	/* The cut is in the middle of the rest, since the faint ends of moves seem idle. */
	if (first && later->count)
		end_clip_at(clip, (frames[first->last].t + later->items->start) / 2);
}
