/* This header has moved. */
#include "analyze/measure.h"
