/* The system's monotonic clock. */
#include <math.h>
#include <time.h>

#include "base/progress.h"

double clock_seconds(void)
{
	struct timespec now;

	clock_gettime(CLOCK_MONOTONIC, &now);
	return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

void clock_sleep_until(double deadline)
{
	double left;

	while ((left = fmin(deadline - clock_seconds(), 3600)) > 0)
		nanosleep(&(struct timespec){ (time_t)left, (long)((left - floor(left)) * 1e9) },
			  NULL);
}
