// The baseline's job with C++'s std::to_chars and large writes.
#include <charconv>
#include <cmath>
#include <cstdio>

int main()
{
	const double pi = 3.14159265358979323846;
	const int steps = 5000000;
	static char buffer[1 << 16];
	char *out = buffer, *end = buffer + sizeof buffer;

	for (int i = 0; i <= steps; i++) {
		double t = double(i) / steps;
		double y = std::pow(2, 10 * (t - 1)) * std::sin(pi * (0.5 + (2 - 2 * t) / 2));

		out = std::to_chars(out, end, t, std::chars_format::fixed, 9).ptr;
		*out++ = ',';
		out = std::to_chars(out, end, y, std::chars_format::fixed, 9).ptr;
		*out++ = '\n';
		if (end - out < 64 || i == steps) {
			std::fwrite(buffer, 1, out - buffer, stdout);
			out = buffer;
		}
	}
}
