/* This header has moved. */
#include "analyze/approximate.h"
