/* How a run ends. */
#ifndef BASE_STATUS_H
#define BASE_STATUS_H

enum status {
	STATUS_DONE,
	STATUS_CHECK_FAILED, /* the answer is no: a check, a bound, an inverse */
	STATUS_USAGE,	     /* bad usage or input */
	STATUS_SYSTEM,	     /* a write, gnuplot or a played command failed */
};

#endif
