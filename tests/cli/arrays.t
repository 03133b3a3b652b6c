Tables as arrays, assembly and raw bytes; tests/consumers/tables.t runs them in their compilers.
QuadIn at five times, to 16, is 0, 1, 4, 9 and 16.

The extension chooses the format. Several columns are nested, and a type is the language's own.

  $ ease sample QuadIn -n 5 --to 16 --name fade -o f.lua && cat f.lua
  -- ease sample lol:QuadIn --samples 5 --to 16 --format lua --name fade
  fade = {
      0, 1, 4, 9,
      16,
  }
  $ ease sample QuadIn Linear -n 2 --to 16 --type i8 -f rust | tail -n +3
  pub const ease_table: &[[i8; 2]] = &[
      [0, 0],
      [16, 16],
  ];
  $ ease sample Linear -n 2 --to 1,2 --type u32 -f glsl | tail -n +2
  const uvec2 ease_table[] = uvec2[](
      uvec2(0u, 0u),
      uvec2(1u, 2u)
  );

A float keeps its point where the language would take it for an integer, at any precision.

  $ for options in '-f gdscript' '-f kotlin -p 0' '-f python' '-f python --type double'; do
  >   ease sample Linear -n 3 --to 4 $options | sed -n '3s/^\s*//p'
  > done
  0.0, 2.0, 4.0,
  0.0f, 2.0f, 4.0f,
  0, 2, 4,
  0.0, 2.0, 4.0,

A stream gives the same lines however its times arrive, and the vector path gives the portable one's.

  $ for format in swift 'asm --type i16' 'bin --type i16'; do
  >   ease eval BackIn --to 999 -f $format $(seq 0 0.001 1) >whole
  >   { seq 0 0.001 0.002; sleep 0.1; seq 0.003 0.001 1; } | EASE_PORTABLE=1 ease eval BackIn --to 999 -f $format | cmp - whole
  > done
  $ printf '0,8\n' | ease follow Linear --fps 2 --type u8 -f bin | od -An -tu1 | xargs
  8 0 8 4 8 8

Assembly has two's complements, and at most eight entries in a line.

  $ ease sample Linear -n 9 --from -4 --to 4 --type i8 --name move -f asm
  move:
  \t.byte 252,253,254,255,0,1,2,3 (esc)
  \t.byte 4 (esc)
  $ ease eval Linear 1 --to 1,2,3,4,5,6,7,8,-9 --type i32 -f asm --directive dc.l
  ease_table:
  \tdc.l 1,2,3,4,5,6,7,8 (esc)
  \tdc.l 4294967287 (esc)

Raw bytes have either order. -2 is fffe, 258 is 0102, and the float -2 is c0000000.

  $ for options in i16 'i16 --endian big' 'i16 --byte low' 'i16 --byte high' i32 'float --endian big' double; do
  >   ease sample Linear -n 2 --from -2 --to 258 -f bin --type $options | od -An -tx1 | xargs
  > done
  fe ff 02 01
  ff fe 01 02
  fe 02
  ff 01
  fe ff ff ff 02 01 00 00
  c0 00 00 00 43 81 00 00
  00 00 00 00 00 00 00 c0 00 00 00 00 00 20 70 40
  $ on-terminal 'ease sample Linear --type u8 -f bin 2>said' | wc -c; cat said
  0
  ease: raw bytes are not written to a terminal
  hint: add -o FILE, or a pipe

A value is clipped before a byte is taken from it, with a warning.

  $ ease sample Linear -n 2 --to 65536 --type u16 --byte high -f c | grep -A1 uint8_t
  ease: warning: 1 of 2 entries were clipped to the range of u16, 0 to 65535; a wider or signed --type would keep them
  static const uint8_t ease_table[] = {
  \t0, 255, (esc)

The hint for entries within 0..1 names only options that would work.

  $ ease sample Linear --from '#f00' --to '#00f' --type u8 -o f.bin
  ease: warning: all the entries lie in 0..1; for the range of u8, add --scale 255
  $ ease sample Linear --to 50 --show delta --type u8 -o f.bin

Steps add up, over many blocks of rows, after gamma, and though the values would not fit the type.

  $ ease sample QuadOut -n 8 --no-endpoint --to 100 --round --show value,delta -f plain | xargs
  0 23 23 21 44 17 61 14 75 11 86 8 94 4 98 2
  $ ease sample ease -n 1001 --no-endpoint --gamma 2 --to 7777,333 --show delta --type i8 -f bin |
  >   od -An -v -td1 -w2 | awk '{ x += $1; y += $2 } END { print NR, x, y }'
  1001 7777 333
  $ ease sample QuadIn -n 3 --show delta
  t,delta
  0,0.25
  0.5,0.75
  1,0

A step is never clipped.

  $ ease sample Linear -n 2 --no-endpoint --to 400 --show delta --type i8 -o steps.s
  ease: the step of 200 at t = 0 does not fit i8, so the steps would not add up
  hint: choose a wider --type, or more rows
  [2]
  $ ease sample Linear -n 2 --no-endpoint --to -4 --show delta --type u8 -o steps.s; test ! -e steps.s
  ease: the step of -2 at t = 0 does not fit u8, so the steps would not add up
  hint: choose a signed --type

What cannot be written is refused.

  $ for options in '-f bin' '-f asm' '-f lua --type u8 --byte low' '-f lua --endian big' '-f lua --progmem' \
  >   '-f bin --type u8 --directive db' '-f asm --type u8 --directive db;' '-f asm --type u8 --name X' \
  >   '-f asm --type u8 --name inc' '-f asm --type u8 --directive db --name si' '-f lua --name end' '-f rust --to 1e39'; do
  >   ease sample Linear -n 2 $options -o out
  > done
  ease: the bin format needs a --type, such as u8, i16 or float
  ease: the asm format needs an integer --type, such as u8 or i16
  ease: --byte needs --type u16 or i16
  ease: --endian does not apply to the lua format
  ease: --progmem does not apply to the lua format
  ease: --directive does not apply to the bin format
  ease: --directive must be a word such as db or dc.w, not 'db;'
  ease: --name 'X' is a register, a mnemonic or a keyword
  ease: --name 'inc' is a register, a mnemonic or a keyword
  ease: --name 'si' is a register, a mnemonic or a keyword
  ease: --name 'end' is a keyword, or otherwise taken
  ease: the value at t = 1 is not finite in this type
  [2]
  $ ease eval Linear 0 --show delta
  ease: --show must be one of value, velocity, acceleration, speed, not 'delta'
  [2]
  $ ease sample Linear --name table -o f.lua; ease sample Linear -n 4097 -o f.glsl
  ease: warning: the Lua library has its own 'table', which this array will clash with; choose another --name
  ease: warning: GLSL may refuse an array of 4097 numbers, or take minutes over it; -f bin writes them as a file to load

A language or a kind of file that ease cannot write does not get CSV.

  $ for file in a.java a.csv.gz; do ease sample Linear -o $file 2>&1 | head -1; done
  ease: sample writes a table, but 'a.java' would be code in a language that ease cannot write
  ease: sample writes a table, but 'a.csv.gz' would be a document or an archive

A directive may not cut a value short, or lose its sign.

  $ for words in 'u16 --directive db' 'i8 --directive DC.W' 'u8 --directive dw' 'i16 --byte low --directive db'; do
  >   ease eval Linear 1 --to 100 -f asm --type $words | tail -n +2 | xargs -r
  > done
  ease: --directive db stores 8 bits, but these values have 16
  ease: --directive DC.W stores 16 bits, but these values have 8
  dw 100
  db 100

The GNU assembler's directives that state their width are known too.

  $ ease sample Linear --type u32 -f asm --directive .2byte
  ease: --directive .2byte stores 16 bits, but these values have 32
  [2]
