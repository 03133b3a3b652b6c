/*
 * Makes a fitted ease fit to print: within the rows, no longer than need be, and with no digits
 * that mean nothing.
 */
#ifndef FIT_ROUND_ARGUMENTS_H
#define FIT_ROUND_ARGUMENTS_H

#include "fit/model.h"

/* Below this share of the range of the values, a smaller residual is no better. */
#define RMS_FLOOR 1e-7

void ease_tidy(const struct data *data, const struct candidate *candidate, struct ease *ease);

#endif
