/* The system's monotonic clock. */
#ifndef BASE_STOPWATCH_H
#define BASE_STOPWATCH_H

double clock_seconds(void);
void clock_sleep_until(double deadline);

#endif
