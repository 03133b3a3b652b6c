/*
 * Every option, in the order of help: its id, and then a `struct option_row`. cli/option.[ch] each
 * define OPTION before they include this.
 */
OPTION(RATE, "rate", 'r', "R",
       "the curve's own parameter named rate; not a sampling rate, for which "
       "see --fps")
OPTION(INTERP, "interp", 0, "HOW",
       "how a table's rows, and keys that name no interpolation, are joined: auto, natural, pchip, "
       "a letter or a curve (L)")
OPTION(TIMED, "timed", 0, NULL,
       "use the duration, delay and direction that stand beside a pasted curve")
OPTION(UNTIMED, "untimed", 0, NULL, "take the easings alone, without their times")
OPTION(INPUT_FORMAT, "input-format", 0, "FORMAT", "what the files are, if ease guesses wrongly",
       input_format_choices)
OPTION(PARTIAL, "partial", 0, NULL,
       "go on without the tracks that cannot be read or written, with a warning")
OPTION(ANGLE, "angle", 0, "NAME,...",
       "the components that are degrees, and go the short way round from key to key")
OPTION(REVERSE, "reverse", 0, NULL, "play the motion backwards")
OPTION(PACE, "pace", 0, "CURVE",
       "keep the path, but let the distance travelled follow CURVE; linear is constant speed")
OPTION(DURATION, "duration", 0, "S",
       "stretch one pass to S seconds, as in 2, 2s or 250ms, or by a percentage, as in 50%")
OPTION(MAX_SPEED, "max-speed", 0, "V",
       "choose the duration at which the peak speed is V units a second")
OPTION(SPEED, "speed", 0, "V",
       "ease at an average speed of V units a second, instead of in a fixed time")
OPTION(LOOP, "loop", 0, "MODE", "how it goes on after one pass", loop_choices)
OPTION(DELAY, "delay", 0, "S",
       "start after S seconds; a negative delay starts part of the way through")
OPTION(START, "start", 0, "S", "the first time (0)")
OPTION(END, "end", 0, "S", "the last time")
OPTION(CYCLES, "cycles", 0, "N", "end after the delay and N cycles (1)")
OPTION(SAMPLES, "samples", 'n', "N", "N even times, both ends included (101); with --fps, N frames",
       .alias = "count")
OPTION(FPS, "fps", 0, "F", "F frames a second, as in 60 or 30000/1001")
OPTION(STEP, "step", 0, "S", "a row every S seconds")
OPTION(NO_ENDPOINT, "no-endpoint", 0, NULL, "leave the end out, for a seamless loop")
OPTION(CLAMP, "clamp", 0, NULL, "keep the curve within 0..1, or a timeline within its keys")
OPTION(GAMMA, "gamma", 0, "G",
       "raise the curve, or a colour's channels, to the power G; or 'cie' for CIE lightness")
OPTION(FROM, "from", 0, "A", "the value at 0: a number, a vector 1,2 or a colour '#f00' (0)")
OPTION(TO, "to", 0, "B", "the value at 1 (1)")
OPTION(MIX, "mix", 0, "SPACE", "how colours blend", mix_choices)
OPTION(SCALE, "scale", 0, "K", "multiply every component by K")
OPTION(ROUND, "round", 0, NULL, "round values to whole numbers")
OPTION(HEX, "hex", 0, NULL, "write a colour as #rrggbb")
OPTION(NO_ALPHA, "no-alpha", 0, NULL, "leave a colour's alpha out")
OPTION(SHOW, "show", 0, "A,B", "what to give of each curve (value)", quantity_choices)
OPTION(INVERSE, "inverse", 0, NULL, "take values, and print when each is first reached")
OPTION(CHANGES, "changes", 0, NULL, "skip a line that equals the one before")
OPTION(REQUIRE, "require", 0, "A,B", "end with status 1 unless these hold", property_choices)
OPTION(MAX_ERROR, "max-error", 0, "E", "end with status 1 if a gap is over E")
OPTION(PAIR, "pair", 0, NULL, "compare the tracks of two files by name")
OPTION(COLUMNS, "columns", 0, "T,V", "the columns of time and value, by name or number")
OPTION(DIALECT, "dialect", 0, "D", "the engine in which bare names are looked up first",
       dialect_choices)
OPTION(TOP, "top", 0, "N", "show the best N (5)")
OPTION(REGION, "region", 0, "WxH+X+Y", "look only at this part of a video, in pixels")
OPTION(PLOT, "plot", 0, "FILE", "draw the data, the fits and the residuals")
OPTION(PANELS, "panels", 0, NULL, "give each curve a panel")
OPTION(RANGE, "range", 0, "LOW,HIGH", "the values that the axis shows")
OPTION(PATH, "path", 0, NULL, "draw a vector's y against its x, with a dot for each frame")
OPTION(TITLE, "title", 0, "TEXT", "the title of the plot")
OPTION(SIZE, "size", 0, "WxH", "in pixels, or in characters for text")
OPTION(GUI, "gui", 0, NULL, "show it in a window")
OPTION(LONG, "long", 'l', NULL, "show numbers, parameters and shapes, even in a pipe")
OPTION(FORMAT, "format", 'f', "FORMAT", "what to write")
OPTION(GNUPLOT, "gnuplot", 'g', NULL, "short for -f gnuplot: a script to pipe to gnuplot")
OPTION(OUTPUT, "output", 'o', "FILE", "write to FILE, in the format of its extension")
OPTION(PRECISION, "precision", 'p', "N", "decimal places, 0 to 17 (9; 6 in aligned text)")
OPTION(LABEL, "label", 0, "A,B", "name the curves")
OPTION(NO_HEADER, "no-header", 0, NULL, "leave the header out of csv and tsv")
OPTION(TYPE, "type", 0, "TYPE", "of an array's entries", type_choices)
OPTION(NAME, "name", 0, "NAME", "of an array (ease_table)")
OPTION(BYTE, "byte", 0, "WHICH", "keep one byte of each 16-bit entry", byte_choices)
OPTION(DIRECTIVE, "directive", 0, "TEXT",
       "what begins a line of asm, as in db or dc.w (.byte, .word or .dword)")
OPTION(ENDIAN, "endian", 0, "ORDER", "the order of the bytes in bin (little)", endian_choices)
OPTION(PROPERTY, "property", 0, "TEXT",
       "the declaration in @keyframes, as in 'translate: {1}px {2}px'")
OPTION(VAR, "var", 0, "TEXT", "what stands for the seconds in an ffmpeg expression (t)")
OPTION(PROGMEM, "progmem", 0, NULL, "put a C array in an AVR's flash")
OPTION(VERBOSE, "verbose", 'v', NULL, "report the error reached, and the duration")
OPTION(HELP, "help", 'h', NULL, "show this help")
OPTION(VERSION, "version", 0, NULL, "show the version")
