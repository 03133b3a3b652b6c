/* The system's monotonic clock. */
#ifndef BASE_CLOCK_H
#define BASE_CLOCK_H

double clock_seconds(void);
void clock_sleep_until(double deadline);

#endif
