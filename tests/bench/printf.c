/* The baseline: `ease sample ElasticIn --rate 2 -n 5000001` as a plain C loop. An argument is
 * another count of steps. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

int main(int count, char **arguments)
{
	const double pi = 3.14159265358979323846;
	const int steps = count > 1 ? (int)strtol(arguments[1], NULL, 10) : 5000000;

	for (int i = 0; i <= steps; i++) {
		double t = (double)i / steps;

		printf("%.9f,%.9f\n", t, pow(2, 10 * (t - 1)) * sin(pi * (0.5 + (2 - 2 * t) / 2)));
	}
	return 0;
}
