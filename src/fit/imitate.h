/* This header has moved. */
#include "fit/fit.h"
