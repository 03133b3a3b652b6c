/*
 * The table of options, in the order of the help. A row is an id and then the members of a `struct
 * option_row`. option.h and option.c each define OPTION before they include this file.
 *
 * Each help text is a command to the reader, so that a hint can say "use --OPTION to HELP".
 */
OPTION(RATE, "rate", 'r', "RATE",
       "set the curve's parameter named rate, as in Geometry Dash; for a sampling rate, see --fps")
OPTION(INTERP, "interp", 0, "CURVE",
       "join a table's rows, and keys that name no interpolation, with this curve, or with the "
       "spline auto, natural or pchip (default: linear)")
OPTION(TIMED, "timed", 0, NULL, "apply the duration, delay and direction in pasted code or CSS")
OPTION(UNTIMED, "untimed", 0, NULL, "take only the easings, without their times")
OPTION(INPUT_FORMAT, "input-format", 0, "KIND",
       "say what kind the files are, if ease guesses wrongly", input_format_name)
OPTION(PARTIAL, "partial", 0, NULL,
       "leave out the tracks that cannot be read or written, with a warning instead of an error")
OPTION(ANGLE, "angle", 0, "NAME,...",
       "treat these columns as degrees, which take the short way round from key to key")
OPTION(REVERSE, "reverse", 0, NULL, "play the motion backwards")
OPTION(PACE, "pace", 0, "CURVE",
       "keep a vector's path, but make the distance travelled follow this curve; linear gives "
       "constant speed")
OPTION(DURATION, "duration", 0, "TIME",
       "stretch the motion to a length such as 2s or 250ms, or to a percentage such as 50%")
OPTION(MAX_SPEED, "max-speed", 0, "SPEED",
       "choose the duration at which the peak speed is this many units a second")
OPTION(LOOP, "loop", 0, "MODE", "play the motion once, in a loop, or back and forth (pingpong)",
       loop_choices)
OPTION(DELAY, "delay", 0, "TIME",
       "start the motion at this time; a negative delay starts it part of the way through")
OPTION(START, "start", 0, "TIME", "begin at this time, in seconds or as 250ms or 1:05 (default: 0)")
OPTION(END, "end", 0, "TIME", "stop at this time (default: the end of the motion)")
OPTION(CYCLES, "cycles", 0, "COUNT", "stop after this many cycles of a loop")
OPTION(SAMPLES, "samples", 'n', "COUNT",
       "write this many evenly spaced rows, including both ends (default: 101); with --fps, "
       "stretch the motion to this many frames; also spelt --count",
       .alias = "count")
OPTION(FPS, "fps", 0, "RATE", "write a row for each frame, at a rate such as 60 or 30000/1001")
OPTION(STEP, "step", 0, "TIME", "write rows this far apart")
OPTION(NO_ENDPOINT, "no-endpoint", 0, NULL,
       "leave out the row at the end, so that the table can loop without repeating a value")
OPTION(CLAMP, "clamp", 0, NULL,
       "keep an easing within 0 to 1, or a timeline within the range of its keys")
OPTION(GAMMA, "gamma", 0, "POWER",
       "raise the values to this power, as for an LED; 'cie' converts from CIE lightness instead")
OPTION(FROM, "from", 0, "VALUE",
       "map 0 to this number, vector (1,2) or colour ('#f80', with the quotes)")
OPTION(TO, "to", 0, "VALUE",
       "map 1 to this number, vector (1,2) or colour ('#f80', with the quotes)")
OPTION(MIX, "mix", 0, "SPACE",
       "blend colours by channel (the default), in linear light or in Oklab", mix_choices)
OPTION(SCALE, "scale", 0, "FACTOR", "multiply every value by this number")
OPTION(ROUND, "round", 0, NULL, "round the values to whole numbers")
OPTION(HEX, "hex", 0, NULL, "write a colour as #rrggbb")
OPTION(NO_ALPHA, "no-alpha", 0, NULL, "leave out a colour's alpha")
OPTION(SHOW, "show", 0, "NAME,...", "give these quantities of each curve (default: value)",
       quantity_choices)
OPTION(MAX_ERROR, "max-error", 0, "BOUND", "end with status 1 if a gap is larger than this")
OPTION(PAIR, "pair", 0, NULL, "compare the tracks of two files by name")
OPTION(COLUMNS, "columns", 0, "A,B",
       "read the times from column A and the values from column B, by heading or by number")
OPTION(DIALECT, "dialect", 0, "ENGINE", "look up names that have no prefix in this engine first",
       dialect_choices)
OPTION(TOP, "top", 0, "COUNT", "show this many of the best fits (default: 5)")
OPTION(REGION, "region", 0, "WxH+X+Y", "look only at this rectangle of a video, in pixels")
OPTION(PLOT, "plot", 0, "FILE", "draw the measurements, the best fits and their residuals")
OPTION(PANELS, "panels", 0, NULL, "give each curve its own panel")
OPTION(RANGE, "range", 0, "LOW,HIGH", "set the range of the value axis")
OPTION(PATH, "path", 0, NULL, "draw a vector's y against its x, with a dot for each frame")
OPTION(TITLE, "title", 0, "TEXT", "set the title of the plot")
OPTION(SIZE, "size", 0, "WxH", "set the size in pixels, or for text in characters")
OPTION(GUI, "gui", 0, NULL, "show the plot in a window")
OPTION(FORMAT, "format", 'f', "FORMAT", "choose the format of the output")
OPTION(GNUPLOT, "gnuplot", 'g', NULL, "write a script to pipe to gnuplot, as -f gnuplot does")
OPTION(OUTPUT, "output", 'o', "FILE",
       "write to this file, whose extension chooses the format unless -f is given")
OPTION(PRECISION, "precision", 'p', "PLACES",
       "print up to this many decimal places (default: 9, or 6 in a text report)")
OPTION(LABEL, "label", 0, "NAME,...", "give the curves these names")
OPTION(NO_HEADER, "no-header", 0, NULL, "leave the header out of CSV and TSV")
OPTION(TYPE, "type", 0, "TYPE", "give an array's entries this type", type_choices)
OPTION(NAME, "name", 0, "NAME", "name the array (default: ease_table)")
OPTION(BYTE, "byte", 0, "WHICH", "keep only one byte of each 16-bit entry", byte_choices)
OPTION(DIRECTIVE, "directive", 0, "TEXT",
       "begin each line of -f asm with a word such as db or dc.w (default: .byte, .word or .dword)")
OPTION(ENDIAN, "endian", 0, "ORDER", "set the byte order of -f bin (default: little)",
       endian_choices)
OPTION(PROPERTY, "property", 0, "TEXT",
       "set the CSS declaration of -f keyframes, as in 'translate: {1}px {2}px'")
OPTION(VAR, "var", 0, "TEXT", "name the time in seconds in -f ffmpeg (default: t)")
OPTION(PROGMEM, "progmem", 0, NULL, "put a C array in an AVR's flash")

/*
 * An option_set has room only for the first 64 options, which the rows below do not need. Each
 * belongs to one command, which lists it in its `own_options`. Add such an option here.
 */
OPTION(SPEED, "speed", 0, "SPEED",
       "choose each duration so that the average speed is this many units a second")
OPTION(INVERSE, "inverse", 0, NULL,
       "take values instead of times, and print the time at which each is first reached")
OPTION(CHANGES, "changes", 0, NULL, "skip a line that is the same as the one before")
OPTION(REQUIRE, "require", 0, "NAME,...",
       "end with status 1 unless every curve has these properties", property_choices)
OPTION(LONG, "long", 'l', NULL, "show the details even in a pipe")
OPTION(VERBOSE, "verbose", 'v', NULL, "report the error of the approximation, and the duration")
OPTION(HELP, "help", 'h', NULL, "show this help")
OPTION(VERSION, "version", 0, NULL, "show the version")
