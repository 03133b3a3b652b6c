/*
 * Chooses a polyline's stops by a shortest-path search. A station is a point on the guide. Some
 * stations offer stops, each of which has a short decimal value within the error. A line may join
 * two stops if it passes within the error of every station between them, and it costs the bytes of
 * the stop that it leads to.
 */
#include <stdlib.h>

#include "analyze/trace.h"
#include "base/number.h"
#include "base/solve.h"

enum {
	MOST_CHOICES = 24, /* how many values a stop may have at one station */
	FEW_CHOICES = 6,
	COUNTLESS_CHOICES = 2000, /* if this many values are within the error, any one will do */
	MANY_STATIONS = 40000,	  /* with more, each station gets a single choice */
	WORK = 40000000,	  /* the stations to visit in all, which limits a line's length */
	SHORTEST_REACH = 24,
};

/* An end must be exact: within this fraction of its size, which is rounding error. */
#define END_TOLERANCE 1e-14

/*
 * The kinds of station, in order: it has no stop; it may have one close to the curve; it may have
 * one anywhere within the error; it must have one; it must have one with the exact value.
 */
enum stopping { STOP_NEVER, STOP_ON_CURVE, STOP_FREELY, STOP_ALWAYS, STOP_EXACTLY };

struct station {
	struct point point;
	enum stopping stopping;
	size_t first_stop; /* its stops run up to the next station's first */
};

struct stop {
	struct point point;
	double cost;  /* the bytes that this stop costs */
	double total; /* the bytes of the cheapest path to it */
	const struct stop *previous;
};

struct search {
	const struct simplification *task;
	struct arena arena;
	struct {
		struct station *items;
		size_t count;
	} stations;
	struct {
		struct stop *items;
		size_t count;
	} stops;
};

static void add_station(struct search *search, struct point point, enum stopping stopping)
{
	ARENA_APPEND(&search->arena, &search->stations, ((struct station){ point, stopping }));
}

/*
 * Adds a station at time t on the guide's line from `a` to the next point, if t is after the last
 * station.
 */
static void add_station_on(struct search *search, const struct point *a, double t,
			   enum stopping stopping)
{
	double y = value_between(a->y, a[1].y, (t - a->t) / (a[1].t - a->t));

	if (t > search->stations.items[search->stations.count - 1].point.t && t < a[1].t)
		add_station(search, (struct point){ t, y }, stopping);
}

/* Counts the characters of a number, which is written with no 0 before the point. */
static double count_digits(double number)
{
	char digits[NUMBER_SIZE];
	int places = fabs(number) < 1 ? 14 : fabs(number) < 1e6 ? 9 : 3;

	return (double)(number_write(digits, number, places) - digits) -
	       (number != 0 && fabs(number) < 1);
}

static void add_stop(struct search *search, const struct station *station, double time_cost,
		     double y)
{
	/* If two values are equally short, the one nearer the curve is a little cheaper. */
	double deviation = fabs(y - station->point.y) / search->task->error;
	struct stop stop = {
		.point = { station->point.t, y == 0 ? 0 : y }, /* never -0 */
		.cost = search->task->stop_bytes + time_cost + count_digits(y) + deviation / 1024,
		.total = INFINITY,
	};

	ARENA_APPEND(&search->arena, &search->stops, stop);
}

/* Finds the multiples of 1/scale within the error of y. Returns the first and last numerators. */
static struct bracket multiples_near(double y, double error, double scale)
{
	return (struct bracket){ ceil((y - error) * scale), floor((y + error) * scale) };
}

/*
 * Offers the values that a stop at this station may have: those within the error that have the
 * fewest decimal places. If they are few, it adds the lowest and highest that have one place more.
 */
static void add_choices(struct search *search, const struct station *station, double time_cost)
{
	double y = station->point.y, error = search->task->error;
	double scale = pow(10, fmax(0, ceil(-log10(error))));
	struct bracket coarse = multiples_near(y, error, scale);
	struct bracket fine = multiples_near(y, error, 10 * scale);
	double count = coarse.high - coarse.low + 1;
	bool may_deviate =
		station->stopping != STOP_ON_CURVE && search->stations.count <= MANY_STATIONS;

	if (!may_deviate || !(count >= 1 && count <= COUNTLESS_CHOICES)) {
		add_stop(search, station, time_cost, number_simplest(y - error / 4, y + error / 4));
		return;
	}
	for (int i = 0; i < (int)count; i += 1 + (int)count / MOST_CHOICES)
		add_stop(search, station, time_cost, (coarse.low + i) / scale);
	if (count < FEW_CHOICES) {
		add_stop(search, station, time_cost, fine.low / (10 * scale));
		add_stop(search, station, time_cost, fine.high / (10 * scale));
	}
}

static void add_stops(struct search *search)
{
	size_t count = search->stations.count;

	for (size_t i = 0; i < count; i++) {
		struct station *station = &search->stations.items[i];
		double y = station->point.y;
		double exactly = fmin(END_TOLERANCE * fmax(1, fabs(y)), search->task->error);

		station->first_stop = search->stops.count;
		if (i == 0 || i == count - 1 || station->stopping == STOP_EXACTLY)
			add_stop(search, station, 0, number_simplest(y - exactly, y + exactly));
		else if (station->stopping == STOP_ALWAYS) /* its time need not be written */
			add_choices(search, station, 0);
		else if (station->stopping != STOP_NEVER)
			add_choices(search, station, count_digits(station->point.t * 100));
	}
	/* A station past the count marks where the last one's stops end. */
	add_station(search, (struct point){ INFINITY, 0 }, STOP_NEVER);
	search->stations.items[count].first_stop = search->stops.count;
	search->stations.count = count;
}

/* Offers a path through `stop` to each later stop that a line or a jump from it can reach. */
static void extend(struct search *search, const struct stop *stop, const struct station *home,
		   const struct station *end)
{
	struct funnel funnel = funnel_new(stop->point);

	for (const struct station *station = home + 1; station < end; station++) {
		bool jumps = station->point.t == stop->point.t;

		for (size_t i = station->first_stop; i < station[1].first_stop; i++) {
			struct stop *next = &search->stops.items[i];

			if (stop->total + next->cost < next->total &&
			    (jumps || funnel_admits(&funnel, next->point))) {
				next->total = stop->total + next->cost;
				next->previous = stop;
			}
		}
		if (station->stopping >= STOP_ALWAYS ||
		    !funnel_narrow(&funnel, station->point, search->task->error))
			return;
	}
}

/* Returns the cheapest path to the last stop, which is empty if no path reaches it. */
static struct points trace_back(struct arena *arena, const struct stop *last)
{
	struct points path = { 0 };

	if (!last->previous)
		return path;
	for (const struct stop *stop = last; stop; stop = stop->previous)
		path.count++;
	path.items = ARENA_NEW(arena, struct point, path.count);

	struct point *point = path.items + path.count;

	for (const struct stop *stop = last; stop; stop = stop->previous)
		*--point = stop->point;
	return path;
}

/* With more stations than this, a wide search saves too few bytes to be worth its time. */
enum { STATIONS_OF_A_TABLE = 2000 };

static struct points find_path(struct arena *arena, struct search *search)
{
	add_stops(search);

	const struct station *stations = search->stations.items;
	struct stop *stops = search->stops.items;
	size_t count = search->stations.count,
	       reach = SHORTEST_REACH +
		       (count < STATIONS_OF_A_TABLE ? WORK : WORK / 8) / search->stops.count;

	stops[0].total = 0;
	for (size_t home = 0; home < count; home++) {
		size_t end = count - home > reach ? home + reach : count;

		for (size_t i = stations[home].first_stop; i < stations[home + 1].first_stop; i++)
			if (isfinite(stops[i].total))
				extend(search, &stops[i], &stations[home], &stations[end]);
	}

	struct points path = trace_back(arena, &stops[search->stops.count - 1]);

	arena_clear(&search->arena);
	return path;
}

/* Whether the guide bends so sharply at a point that a stop may have to be on it, or very near. */
static bool is_corner(const struct simplification *task, const struct point *point)
{
	if (point == task->guide.items || point == task->guide.items + task->guide.count - 1)
		return false;

	double before = point->t - point[-1].t, after = point[1].t - point->t;

	if (before == 0 || after == 0)
		return true;

	double bend = (point[1].y - point->y) / after - (point->y - point[-1].y) / before;

	return fabs(bend) * fmin(before, after) > task->error / 4;
}

/*
 * Adds stations on one line of the guide, at times that are short to write: its shortest time, each
 * hundredth, and the roundings of a corner's time.
 */
static void add_short_times(struct search *search, const struct point *a)
{
	enum { FEWEST_PLACES = 3, MOST_PLACES = 7 };
	double times[1 + 100 + 2 * MOST_PLACES] = { number_simplest(a->t, a[1].t) };
	size_t count = 1;

	for (int hundredth = (int)(a->t * 100) + 1; hundredth < a[1].t * 100; hundredth++)
		times[count++] = hundredth / 100.0;
	for (const struct point *end = a; end <= a + 1; end++)
		if (is_corner(search->task, end))
			for (int places = FEWEST_PLACES; places <= MOST_PLACES; places++)
				times[count++] = number_to_places(end->t, places);
	qsort(times, count, sizeof *times, number_compare);
	for (size_t i = 0; i < count; i++)
		add_station_on(search, a, times[i], STOP_FREELY);
}

static bool ends_hold(const struct simplification *task, const struct point *point)
{
	return point > task->guide.items && simplification_holds(task, point - 1);
}

static bool is_edge_of_hold(const struct simplification *task, const struct point *point)
{
	return ends_hold(task, point) || (point + 1 < task->guide.items + task->guide.count &&
					  simplification_holds(task, point));
}

struct points simplify_freely(struct arena *arena, const struct simplification *task)
{
	struct search search = { task };

	FOR_EACH(const struct point, point, task->guide) {
		bool is_free = point->t == number_to_places(point->t, 4) || is_corner(task, point);

		if (search.stations.count && !ends_hold(task, point))
			add_short_times(&search, point - 1);
		if (is_edge_of_hold(task, point))
			add_station(&search, *point, STOP_EXACTLY);
		else
			add_station(&search, *point, is_free ? STOP_FREELY : STOP_ON_CURVE);
	}
	return find_path(arena, &search);
}

struct points simplify_evenly(struct arena *arena, const struct simplification *task, int steps)
{
	struct search search = { task };
	const struct point *guide = task->guide.items;
	int step = 1;

	add_station(&search, guide[0], STOP_ALWAYS);
	for (size_t i = 1; i < task->guide.count; i++) {
		for (; (double)step / steps < guide[i].t; step++)
			add_station_on(&search, &guide[i - 1], (double)step / steps,
				       ends_hold(task, &guide[i]) ? STOP_EXACTLY : STOP_ALWAYS);

		bool on_step = step < steps && (double)step / steps == guide[i].t;

		if (is_edge_of_hold(task, &guide[i]) && !on_step && guide[i].t < 1) {
			arena_clear(&search.arena);
			return (struct points){ 0 };
		}
		if (is_edge_of_hold(task, &guide[i]))
			add_station(&search, guide[i], STOP_EXACTLY);
		else
			add_station(&search, guide[i], on_step ? STOP_ALWAYS : STOP_NEVER);
		step += on_step;
	}
	return find_path(arena, &search);
}
