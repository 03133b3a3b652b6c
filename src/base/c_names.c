/* Which names are free to use in C and C++. */
#include <string.h>

#include "base/name.h"
#include "base/text.h"

/* The keywords of C23 and C++20, and the names that GNU compilers take by default. */
static const char keywords[] =
	"alignas alignof and and_eq asm auto bitand bitor bool break case catch char class "
	"co_await co_return co_yield compl concept const const_cast consteval constexpr "
	"constinit continue decltype default delete do double dynamic_cast else enum explicit "
	"export extern false float for friend goto if inline int linux long main mutable "
	"namespace new noexcept not not_eq nullptr operator or or_eq private protected public "
	"register reinterpret_cast requires restrict return short signed sizeof static "
	"static_assert static_cast std struct switch template this thread_local throw true try "
	"typedef typeid typename typeof typeof_unqual union unix unsigned using virtual void "
	"volatile while xor xor_eq NULL PROGMEM";

/* Each of these also has a float and a long double form, with an f or an l after its name. */
static const char maths[] =
	"acos acosh asin asinh atan atan2 atanh cbrt ceil copysign cos cosh drem erf erfc exp "
	"exp10 exp2 expm1 fabs fdim finite floor fma fmax fmin fmod frexp gamma hypot ilogb isinf "
	"isnan j0 j1 jn ldexp lerp lgamma llrint llround log log10 log1p log2 logb lrint lround "
	"modf nan nearbyint nextafter nextdown nexttoward nextup pow pow10 remainder remquo rint "
	"round roundeven scalb scalbln scalbn signbit significand sin sincos sinh sqrt tan tanh "
	"tgamma trunc y0 y1 yn cabs cacos cacosh carg casin casinh catan catanh ccos ccosh cexp "
	"cimag clog conj cpow cproj creal csin csinh csqrt ctan ctanh";

static const char library[] =
	"abort abs access alarm aligned_alloc alloca asctime assert atexit atof atoi atol atoll "
	"bcmp bcopy brk bsearch bzero calloc chdir clearerr clock close ctime daylight difftime "
	"div dup environ errno execl execle execlp execv execve execvp exit fclose feof ferror "
	"fflush ffs fgetc fgetpos fgets fopen fork fpclassify fprintf fputc fputs fread free "
	"freopen fscanf fseek fsetpos ftell fwrite getc getchar getenv getline gets gettext gmtime "
	"index isalnum isalpha isascii isblank iscntrl isdigit isfinite isgraph isgreater isless "
	"islower isnormal isprint ispunct isspace isupper isxdigit kill labs ldiv link llabs lldiv "
	"localtime longjmp malloc memchr memcmp memcpy memmove memset mktime nice offsetof open "
	"pause perror pipe poll printf putc putchar puts qsort raise rand random read realloc "
	"remove rename rewind rindex scanf select setbuf setjmp setlocale setvbuf signal signgam "
	"sleep snprintf sprintf srand sscanf stat stderr stdin stdout strcat strchr strcmp strcoll "
	"strcpy strcspn strdup strerror strftime strlen strncat strncmp strncpy strpbrk strrchr "
	"strspn strstr strtod strtof strtok strtol strtoul sync system time times timezone tmpfile "
	"tmpnam toascii tolower toupper ungetc unlink usleep vfprintf vprintf vsnprintf vsprintf "
	"wait write EOF FILE HUGE_VAL INFINITY NAN M_E M_PI";

static bool is_reserved(const char *name)
{
	bool names_a_limit = (strstr(name, "INT") || strstr(name, "SIZE")) &&
			     (text_ends_with(name, "_MAX") || text_ends_with(name, "_MIN"));

	return names_a_limit || text_ends_with(name, "_t") ||
	       (name[0] == '_' && (name[1] == '_' || text_lower(name[1]) != name[1]));
}

const char *c_name_fault(const char *name)
{
	if (!text_is_identifier(name))
		return "is not a C identifier";
	if (text_is_one_of(name, keywords))
		return "is a keyword, or otherwise taken, in C or C++";
	return is_reserved(name) ? "is reserved for the compiler and its library" : NULL;
}

bool c_library_owns(const char *name)
{
	bool has_suffix = text_ends_with(name, "f") || text_ends_with(name, "l");

	return text_is_one_of(name, library) || text_is_one_of(name, maths) ||
	       (has_suffix && text_is_among(name, strlen(name) - 1, maths));
}
