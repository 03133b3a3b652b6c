/* The lexer has moved. */
#include "base/lexer.h"
