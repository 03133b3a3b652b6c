/* The table of the languages that functions and arrays can be written in. */
#include <string.h>

#include "base/name.h"
#include "write/code/language.h"

#define CLAMP_BY_HAND [OP_CLAMP] = "min(max(a, b), c)"
#define EXP2_BY_HAND [OP_EXP2] = "pow(2, a)"
#define LOG2_BY_HAND [OP_LOG2] = "log(a) / log(2)"
#define ROUND_BY_HAND \
	[OP_ROUND] = "a < 0 ? -floor(0.5 - a) : floor(a + 0.5)" /* halves go away from 0 */
#define HYPERBOLIC_BY_HAND \
	[OP_SINH] = "(exp(a) - exp(-a)) / 2", [OP_COSH] = "(exp(a) + exp(-a)) / 2", \
	[OP_TANH] = "1 - 2 / (exp(2 * a) + 1)"
#define C_CHOICE [OP_SELECT] = "$1 ? $2 : $3"
#define PYTHON_CHOICE [OP_SELECT] = "$2 if $1 else $3"

/* The languages that look like C share these templates. */
#define BRACES \
	.comment = "// $1", .indent = "    ", .gap = "\n", .assign = "$1 = $2;", \
	.rebind = "$1 = $2;", .result = "return $1;", .when = "if ($1) {", \
	.or_when = "} else if ($1) {", .otherwise = "} else {", .loop_while = "while ($1) {", \
	.end = "}", .midpoint = "($1 + $2) >> 1"

/* These languages need no parentheses around a condition. */
#define BARE_BRACES \
	.comment = "// $1", .indent = "    ", .gap = "\n", .when = "if $1 {", \
	.or_when = "} else if $1 {", .otherwise = "} else {", .loop_while = "while $1 {", \
	.end = "}", .midpoint = "($1 + $2) / 2"

/* In these languages, an index is declared as any other number is. */
#define UNTYPED(fixed, changing) \
	.constant = fixed, .variable = changing, .index_constant = fixed, .index_variable = changing

#define TYPED(type) \
	.number_type = type, .parameter = type " $1", .variable = type " $1 = $2;", \
	.index_constant = "int $1 = $2;", .index_variable = "int $1 = $2;", \
	.repeat = "for (int n = 0; n < $1; n++) {"

#define COLONS \
	.comment = "# $1", .gap = "\n\n", .assign = "$1 = $2", .rebind = "$1 = $2", \
	.result = "return $1", .when = "if $1:", .or_when = "elif $1:", .otherwise = "else:", \
	.loop_while = "while $1:", .midpoint = "($1 + $2) >> 1", .to_index = "int($1)"

/* A language with few integer types has one for every size, and perhaps another for u32. */
#define INTEGERS(usual, u32) usual, usual, usual, usual, u32, usual
#define BRACKETED_ROWS .row = "[", .row_end = "]"
#define BRACED_ROWS .row = "{ ", .row_end = " }"

static const char *c_fault(const char *name)
{
	return c_library_owns(name) ? "belongs to the C library" : c_name_fault(name);
}

#define C(type, f, single) \
	.name = "c", .title = "C", .extensions = "h c hpp cpp cc ino", \
	.notation = { .after = f, \
		      .templates = { C_CHOICE, [OP_ABS] = "fabs" f "($1)", \
				     [OP_MIN] = "fmin" f "($1, $2)", \
				     [OP_MAX] = "fmax" f "($1, $2)" }, \
		      .is_single = single, \
		      .needs_point = true, \
		      .suffix = f }, \
	BRACES, TYPED(type), .import = "#include <math.h>", .name_fault = c_fault, \
	.function = "static inline $3 $1($2) {", .ignore = "(void)$1;", \
	.constant = "const " type " $1 = $2;", .to_index = "(int)($1)", \
	.array = "static const " type " $1[$2] = {", .array_end = "};", .has_inner_arrays = true, \
	.list_type = "void", .module_start = "#ifndef EASE_$2_H\n#define EASE_$2_H\n", \
	.module_end = "\n#endif", .duration = "#define $1 ($4" f ")"

/* avr-libc 2.0 has no exp2f and no log2f. */
static const struct language c_floats = {
	C("float", "f", true), .rewrites = { CLAMP_BY_HAND, EXP2_BY_HAND, LOG2_BY_HAND }
};
const struct language c_language = {
	C("double", "", false),
	.rewrites = { CLAMP_BY_HAND },
	.other_precision = &c_floats,
	.table = { "const $2 $1[]",
		   "const $2 $1[][$3]",
		   BRACED_ROWS,
		   ",\n};",
		   { "float", "double", "uint8_t", "int8_t", "uint16_t", "int16_t", "uint32_t",
		     "int32_t" },
		   { "f" } },
};

const struct language js_language = {
	.name = "js",
	.title = "JavaScript",
	.extensions = "js mjs cjs ts mts jsx tsx",
	.name_case = CAMEL_CASE,
	.notation = { .before = "Math.", .templates = { C_CHOICE } },
	.rewrites = { CLAMP_BY_HAND, EXP2_BY_HAND, ROUND_BY_HAND },
	BRACES,
	.reserved =
		"Array Infinity Math NaN Number Object arguments async await break case catch "
		"class console const continue debugger default delete do else enum eval export "
		"extends false finally for function globalThis if implements import in instanceof "
		"interface let new null package private protected public return static super "
		"switch this throw true try typeof undefined var void while with yield",
	.number_type = "",
	.function = "function $1($2) {",
	.duration = "const $1 = $4;",
	.parameter = "$1",
	UNTYPED("const $1 = $2;", "let $1 = $2;"),
	.repeat = "for (let n = 0; n < $1; n++) {",
	.to_index = "Math.floor($1)",
	.array = "const $1 = [",
	.array_end = "];",
	.table = { "const $1 = [", BRACKETED_ROWS, ",\n];" },
	.list_type = "",
	.list = "[$1]",
};

static const struct language python_language = {
	.name = "python",
	.title = "Python",
	.extensions = "py",
	.notation = { .before = "math.",
		      .templates = { PYTHON_CHOICE, [OP_ABS] = "abs($1)", [OP_MIN] = "min($1, $2)",
				     [OP_MAX] = "max($1, $2)" },
		      .needs_point = true },
	.rewrites = { CLAMP_BY_HAND, EXP2_BY_HAND, ROUND_BY_HAND },
	COLONS,
	.indent = "    ",
	.import = "import math",
	.reserved =
		"False None True abs and as assert async await break class continue def del elif "
		"else except finally float for from global if import in int is lambda math max min "
		"nonlocal not or pass raise range return try tuple while with yield",
	.number_type = "float",
	.function = "def $1($2) -> $3:",
	.duration = "$1 = $4",
	.parameter = "$1: float",
	UNTYPED("$1 = $2", "$1 = $2"),
	.repeat = "for _ in range($1):",
	.array = "$1 = (",
	.array_end = ")",
	.table = { "$1 = (", .row = "(", ")", ",\n)" },
	.list_type = "tuple[$2]",
	.list = "($1)",
};

static const struct language lua_language = {
	.name = "lua",
	.title = "Lua",
	.extensions = "lua luau",
	.notation = { .before = "math.",
		      .templates = { [OP_SELECT] = "$1 and $2 or $3" },
		      .needs_point = true,
		      .has_caret = true },
	.rewrites = { CLAMP_BY_HAND, EXP2_BY_HAND, LOG2_BY_HAND, ROUND_BY_HAND,
		      HYPERBOLIC_BY_HAND },
	.comment = "-- $1",
	.indent = "    ",
	.gap = "\n",
	.reserved = "_ENV _G and break do else elseif end false for function goto if in local math "
		    "nil not or repeat return then true until while",
	.most_locals = 180,
	.number_type = "",
	.function = "function $1($2)",
	.helper = "local function $1($2)",
	.duration = "$1 = $4",
	.scope_start = "do",
	.scope_end = "end",
	.parameter = "$1",
	UNTYPED("local $1 = $2", "local $1 = $2"),
	.assign = "$1 = $2",
	.rebind = "$1 = $2",
	.result = "return $1",
	.when = "if $1 then",
	.or_when = "elseif $1 then",
	.otherwise = "else",
	.loop_while = "while $1 do",
	.repeat = "for _ = 1, $1 do",
	.end = "end",
	.midpoint = "math.floor(($1 + $2) / 2)",
	.to_index = "math.floor($1)",
	.array = "local $1 = { [0] =",
	.array_end = "}",
	.table = { "$1 = {", BRACED_ROWS, ",\n}",
		   .globals = "assert coroutine debug dofile error io ipairs load next os package "
			      "pairs pcall print require select string table tonumber tostring "
			      "type utf8" },
	.list_type = "",
	.list = "$1",
};

#define RUST(type, single) \
	.name = "rust", .title = "Rust", .extensions = "rs", \
	.notation = { .before = type "::", \
		      .templates = { [OP_SELECT] = "if $1 { $2 } else { $3 }", \
				     [OP_POW] = type "::powf($1, $2)", \
				     [OP_LOG] = type "::ln($1)" }, \
		      .is_single = single, \
		      .needs_point = true }, \
	BARE_BRACES, \
	.reserved = \
		"_ Self abstract as async await become box break const continue crate do dyn " \
		"else enum extern f32 f64 false final fn for gen if impl in let loop macro main " \
		"match mod move mut override priv pub ref return self static struct super trait " \
		"true try type typeof unsafe unsized use usize virtual where while yield", \
	.allow_any_case = "#[allow(non_snake_case)]", .number_type = type, \
	.function = "fn $1($2) -> $3 {", .module_function = "pub fn $1($2) -> $3 {", \
	.duration = "#[allow(non_upper_case_globals)]\npub const $1: " type " = $4;", \
	.parameter = "$1: " type, .ignore = "let _ = $1;", .constant = "let $1 = $2;", \
	.variable = "let mut $1: " type " = $2;", .index_constant = "let $1 = $2;", \
	.index_variable = "let mut $1 = $2;", .assign = "$1 = $2;", .rebind = "let $1 = $2;", \
	.result = "$1", .repeat = "for _ in 0..$1 {", .to_index = "$1 as usize", \
	.array = "static $1: [" type "; $2] = [", .array_end = "];", .has_inner_arrays = true, \
	.has_capital_arrays = true, .list_type = "[" type "; $1]", .list = "[$1]"

static const struct language rust_doubles = { RUST("f64", false) };

/* A slice needs no length. The table keeps its name, and may go unused, under -D warnings. */
#define RUST_TABLE(entry) \
	"#[allow(dead_code, non_upper_case_globals)]\npub const $1: &[" entry "] = &["

static const struct language rust_language = {
	RUST("f32", true),
	.other_precision = &rust_doubles,
	.table = { RUST_TABLE("$2"),
		   RUST_TABLE("[$2; $3]"),
		   BRACKETED_ROWS,
		   ",\n];",
		   { "f32", "f64", "u8", "i8", "u16", "i16", "u32", "i32" } },
};

/* System.Math works in doubles, but for Abs, Min and Max; MathF is not everywhere. */
#define CSHARP(type, cast, f, single) \
	.name = "csharp", .title = "C#", .extensions = "cs", \
	.notation = { .before = cast "System.Math.", \
		      .templates = { C_CHOICE, [OP_ABS] = "System.Math.Abs($1)", \
				     [OP_MIN] = "System.Math.Min($1, $2)", \
				     [OP_MAX] = "System.Math.Max($1, $2)", \
				     [OP_ROUND] = cast "System.Math.Round($1, " \
						       "System.MidpointRounding.AwayFromZero)" }, \
		      .capitalises = true, \
		      .is_single = single, \
		      .needs_point = true, \
		      .suffix = f }, \
	.rewrites = { CLAMP_BY_HAND, EXP2_BY_HAND, LOG2_BY_HAND }, BRACES, TYPED(type), \
	.reserved = "Equals Finalize GetHashCode GetType Main System ToString abstract as base " \
		    "bool break byte case catch char checked class const continue decimal " \
		    "default delegate do double else enum event explicit extern false finally " \
		    "fixed float for foreach goto if implicit in int interface internal is lock " \
		    "long namespace new null object operator out override params private " \
		    "protected public readonly ref return sbyte sealed short sizeof stackalloc " \
		    "static string struct switch this throw true try typeof uint ulong unchecked " \
		    "unsafe ushort using virtual void volatile while", \
	.name_case = PASCAL_CASE, .module_start = "public static class $1Curves {", \
	.module_end = "}", .indents_module = true, .module_function = "public static $3 $1($2) {", \
	.duration = "    public const " type " $1 = $4" f ";", .function = "static $3 $1($2) {", \
	.constant = type " $1 = $2;", .to_index = "(int)($1)", \
	.array = "static readonly " type "[] $1 = {", .array_end = "};", .list_type = "($2)", \
	.list = "($1)"

static const struct language csharp_doubles = { CSHARP("double", "", "", false) };
static const struct language csharp_language = {
	CSHARP("float", "(float)", "f", true),
	.other_precision = &csharp_doubles,
	.table = { "public static readonly $2[] $1 = {",
		   "public static readonly $2[][] $1 = {",
		   "new $2[] { ",
		   " }",
		   ",\n};",
		   { "float", "double", "byte", "sbyte", "ushort", "short", "uint", "int" },
		   { "f" } },
};

#define MATHS_NAMES \
	"abs acos asin atan ceil clamp cos cosh exp floor log max min pow round sign sin sinh " \
	"smoothstep sqrt tan tanh "

static const struct language gdscript_language = {
	.name = "gdscript",
	.title = "GDScript",
	.extensions = "gd",
	.notation = { .templates = { PYTHON_CHOICE }, .needs_point = true },
	.rewrites = { EXP2_BY_HAND, LOG2_BY_HAND },
	COLONS,
	.indent = "\t",
	.clamps_in_floats = true,
	.reserved = MATHS_NAMES
	"Array Color INF NAN PI TAU Vector2 Vector3 and as assert atan2 await bool break "
	"breakpoint call char class class_name connect const continue ease elif else enum export "
	"extends false float fmod for fposmod free func get hash if in int inverse_lerp is len "
	"lerp load master match move_toward namespace not null onready or pass preload print "
	"puppet range remap remote return seed self set setget signal slave snapped static str "
	"super sync tool trait true typeof var void when while wrap yield",
	.number_type = "float",
	.function = "static func $1($2) -> $3:",
	.duration = "const $1 = $4",
	.parameter = "$1: float",
	.constant = "var $1: float = $2",
	.variable = "var $1: float = $2",
	.index_constant = "var $1: int = $2",
	.index_variable = "var $1: int = $2",
	.repeat = "for _n in range($1):",
	.array = "const $1 = [",
	.array_end = "]",
	/* The types are not written, but floats keep their points, or / would divide integers. */
	.table = { "const $1 = [", BRACKETED_ROWS, ",\n]", { "float", "float" } },
	.small_vectors = { [2] = "Vector2", "Vector3" },
	.colour = "Color",
	.list_type = "Array",
	.list = "[$1]",
};

/* Helpers' names add an underscore, and two in a row are reserved. */
static const char *shader_fault(const char *name)
{
	static const char *const types[] = { "vec", "ivec", "uvec",  "bvec", "dvec",
					     "mat", "dmat", "float", "half", "double",
					     "int", "uint", "bool" };

	for (size_t i = 0; i < COUNT_OF(types); i++)
		if (text_starts_with(name, types[i]) &&
		    !name[strlen(types[i]) + strspn(name + strlen(types[i]), "1234x")])
			return "is a type";
	if (text_starts_with(name, "gl_") || text_starts_with(name, "GL_") ||
	    text_starts_with(name, "webgl_") || strstr(name, "__") || text_ends_with(name, "_"))
		return "is reserved";
	return NULL;
}

#define SHADER \
	.notation = { .templates = { C_CHOICE }, .is_single = true, .needs_point = true }, \
	.rewrites = { ROUND_BY_HAND }, .lacks_negative_powers = true, BRACES, TYPED("float"), \
	.name_fault = shader_fault, .function = "$3 $1($2) {", .constant = "float $1 = $2;", \
	.to_index = "int($1)", .longest_safe_array = 4096

#define SHADER_NAMES \
	MATHS_NAMES \
	"all any asm break case centroid class const continue cross default degrees determinant " \
	"discard distance do dot else enum exp2 extern false for goto if in inline inout isinf " \
	"isnan length log2 long main modf namespace noise noperspective normalize out precise " \
	"radians reflect refract return sample sampler shared short sizeof static step struct " \
	"switch template texture this transpose true trunc typedef uniform union unsigned using " \
	"void volatile while "

static const struct language glsl_language = {
	.name = "glsl",
	.title = "GLSL",
	.extensions = "glsl frag vert",
	SHADER,
	.reserved = SHADER_NAMES
	"acosh active asinh atanh attribute buffer cast common equal external filter fixed flat "
	"fract highp input interface invariant inverse inversesqrt layout lowp mediump mix mod "
	"noinline not output partition patch precision public resource smooth subroutine superp "
	"varying",
	.array = "const float $1[$2] = float[$2](",
	.array_end = ");",
	.duration = "const float $1 = $4;",
	/* Rows are vectors where possible, because arrays of arrays need GLSL 4.30 or ES 3.10. */
	.table = { "const $2 $1[] = $2[](",
		   "const $2 $1[][$3] = $2[][$3](",
		   "$2[$3](",
		   ")",
		   "\n);",
		   { "float", "double", INTEGERS("int", "uint") },
		   { [TYPE_DOUBLE] = "lf", [TYPE_U32] = "u" },
		   { "vec", "dvec", INTEGERS("ivec", "uvec") } },
	.small_vectors = { [2] = "vec2", "vec3", "vec4" },
	.colour = "vec4",
};

static const struct language hlsl_language = {
	.name = "hlsl",
	.title = "HLSL",
	.extensions = "hlsl hlsli fx",
	SHADER,
	.reserved = SHADER_NAMES
	"atan2 auto cbuffer clip compile ddx ddy dword export fmod frac groupshared interface lerp "
	"line linear lit mad matrix mul new pass point private public rcp register rsqrt saturate "
	"sincos string technique triangle vector",
	.array = "static const float $1[$2] = {",
	.array_end = "};",
	.duration = "static const float $1 = $4;",
	.table = { "static const $2 $1[] = {",
		   "static const $2 $1[][$3] = {",
		   BRACED_ROWS,
		   ",\n};",
		   { "float", "double", INTEGERS("int", "uint") },
		   { [TYPE_U32] = "u" } },
	.small_vectors = { [2] = "float2", "float3", "float4" },
	.colour = "float4",
};

static const struct language swift_language = {
	.name = "swift",
	.title = "Swift",
	.extensions = "swift",
	.notation = { .templates = { C_CHOICE }, .needs_point = true },
	.rewrites = { CLAMP_BY_HAND },
	.name_case = CAMEL_CASE,
	.deepest = 5, /* or its type checker gives up */
	BARE_BRACES,
	.import = "import Foundation",
	.reserved = MATHS_NAMES
	"Double Float Foundation Int Int16 Int32 Int8 UInt16 UInt32 UInt8 "
	"associatedtype as async await break case catch class continue "
	"default defer deinit do else enum exp2 extension fallthrough false fileprivate for func "
	"guard if import in init inout internal is let log2 nil open operator private protocol "
	"public repeat rethrows return self static struct subscript super switch throw throws true "
	"try typealias var where while",
	.number_type = "Double",
	.function = "func $1($2) -> $3 {",
	.helper = "private func $1($2) -> $3 {",
	.duration = "let $1: Double = $4",
	.parameter = "_ $1: Double",
	.constant = "let $1: Double = $2",
	.variable = "var $1: Double = $2",
	.index_constant = "let $1 = $2",
	.index_variable = "var $1 = $2",
	.assign = "$1 = $2",
	.result = "return $1",
	.repeat = "for _ in 0..<$1 {",
	.to_index = "Int($1)",
	.array = "private let $1: [Double] = [",
	.array_end = "]",
	/* Without the declared type, the type checker would take minutes over a long table. */
	.table = { "let $1: [$2] = [",
		   "let $1: [[$2]] = [",
		   BRACKETED_ROWS,
		   ",\n]",
		   { "Float", "Double", "UInt8", "Int8", "UInt16", "Int16", "UInt32", "Int32" } },
	.list_type = "[Double]",
	.list = "[$1]",
};

/* The JVM fills all of a file's arrays in one method of at most 64 KB, at 8 bytes a number. */
#define KOTLIN(type, array_of, f, single) \
	.name = "kotlin", .title = "Kotlin", .extensions = "kt kts", \
	.notation = { .templates = { [OP_SELECT] = "if ($1) $2 else $3", \
				     [OP_POW] = "($1).pow($2)", \
				     [OP_LOG] = "ln($1)" }, \
		      .is_single = single, \
		      .needs_point = true, \
		      .suffix = f }, \
	.rewrites = { CLAMP_BY_HAND, EXP2_BY_HAND, ROUND_BY_HAND }, .name_case = CAMEL_CASE, \
	.comment = "// $1", .indent = "    ", .gap = "\n", .import = "import kotlin.math.*", \
	.reserved = MATHS_NAMES "as break class continue do else false for fun if in interface " \
				"is ln log2 main null object package repeat return super this " \
				"throw true try typealias typeof val var when while", \
	.number_type = type, .function = "fun $1($2): $3 {", .helper = "private fun $1($2): $3 {", \
	.duration = "const val $1 = $4" f, .parameter = "$1: " type, \
	UNTYPED("val $1 = $2", "var $1 = $2"), .assign = "$1 = $2", .result = "return $1", \
	.when = "if ($1) {", .or_when = "} else if ($1) {", .otherwise = "} else {", \
	.loop_while = "while ($1) {", .repeat = "repeat($1) {", .end = "}", \
	.midpoint = "($1 + $2) / 2", .to_index = "($1).toInt()", \
	.array = "private val $1 = " array_of "(", .array_end = ")", .most_array_numbers = 8000, \
	.list_type = type "Array", .list = array_of "($1)"

static const struct language kotlin_doubles = { KOTLIN("Double", "doubleArrayOf", "", false) };
static const struct language kotlin_language = {
	KOTLIN("Float", "floatArrayOf", "f", true),
	.other_precision = &kotlin_doubles,
	/* UByteArray and its like are experimental, so every use of one would need an opt-in. */
	.table = { "val $1 = $2(",
		   "val $1 = arrayOf(",
		   "$2(",
		   ")",
		   ",\n)",
		   { "floatArrayOf", "doubleArrayOf", "arrayOf<UByte>", "byteArrayOf",
		     "arrayOf<UShort>", "shortArrayOf", "arrayOf<UInt>", "intArrayOf" },
		   { "f", [TYPE_U8] = "u", [TYPE_U16] = "u", [TYPE_U32] = "u" },
		   .most_entries = 4096 },
};

static const struct language dart_language = {
	.name = "dart",
	.title = "Dart",
	.extensions = "dart",
	.notation = { .before = "math.",
		      .templates = { C_CHOICE, [OP_POW] = "math.pow($1, $2).toDouble()",
				     [OP_ABS] = "($1).abs()", [OP_FLOOR] = "($1).floorToDouble()",
				     [OP_ROUND] = "($1).roundToDouble()" },
		      .needs_point = true },
	.rewrites = { CLAMP_BY_HAND, EXP2_BY_HAND, LOG2_BY_HAND, HYPERBOLIC_BY_HAND },
	.name_case = CAMEL_CASE,
	.private_prefix = "_",
	BRACES,
	TYPED("double"),
	.import = "import 'dart:math' as math;",
	.reserved =
		"List assert await break case catch class const continue default do double else "
		"enum extends false final finally for if in int is main math new null rethrow "
		"return super switch this throw true try var void while with yield",
	.function = "$3 $1($2) {",
	.duration = "const $1 = $4;",
	.constant = "final $1 = $2;",
	.to_index = "($1).toInt()",
	.array = "const $1 = <double>[",
	.array_end = "];",
	.table = { "const $1 = <$2>[",
		   "const $1 = <List<$2>>[",
		   BRACKETED_ROWS,
		   ",\n];",
		   { "double", "double", INTEGERS("int", "int") } },
	.list_type = "List<double>",
	.list = "[$1]",
};

const struct language *const languages[] = {
	&c_language,	&js_language,	  &python_language,   &lua_language,
	&rust_language, &csharp_language, &gdscript_language, &glsl_language,
	&hlsl_language, &swift_language,  &kotlin_language,   &dart_language,
	NULL,
};

const char *language_name_fault(const struct language *language, const char *name)
{
	if (!text_is_identifier(name))
		return "is not an identifier";
	if (text_is_one_of(name, language->reserved))
		return "is a keyword, or otherwise taken";
	return language->name_fault ? language->name_fault(name) : NULL;
}
