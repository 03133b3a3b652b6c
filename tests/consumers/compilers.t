Tables of every type, for the whole catalogue, compile cleanly as C and as C++, and hold the values
that the plain format prints.

  $ cat >main.c <<'END'
  > #include <stdio.h>
  > #include "table.h"
  > #include "table.h"
  > int main(void)
  > {
  >     for (int row = 0; row < EASE_TABLE_LEN; row++)
  >         for (size_t i = 0; i < sizeof *ease_table / sizeof **ease_table; i++)
  >             printf("%.17g\n", (double)ease_table[row][i]);
  > }
  > END
  $ strict='-Wall -Wextra -Wpedantic -Wconversion -Werror'
  $ while read type from to low high; do
  >   ease sample '*:*' -n 33 --from $from --to $to --type $type -o table.h 2>/dev/null
  >   gcc -std=c99 $strict main.c -o c && g++ -std=c++11 $strict -x c++ main.c -o c++ && cmp <(./c) <(./c++)
  >   ease sample '*:*' -n 33 --from $from --to $to -f plain | tr ' ' '\n' | paste - <(./c) |
  >     awk -v type=$type -v low=$low -v high=$high '{
  >       gap = $2 - ($1 < low ? low : $1 > high ? high : $1)
  >       allowed = type == "double" ? 1e-12 : type == "float" ? 1e-7 * ($1 < 0 ? -$1 : $1) + 1e-9 : 0.5 + 1e-12 * ($1 < 0 ? -$1 : $1)
  >       bad += NF != 2 || gap * gap > allowed * allowed }
  >       END { print type, (NR > 10000 && !bad ? "agrees" : "differs") }'
  > done <<END
  > u8 0 255 0 255
  > i8 -128 127 -128 127
  > u16 0 65535 0 65535
  > i16 -32768 32767 -32768 32767
  > u32 0 4294967295 0 4294967295
  > i32 -2147483648 2147483647 -2147483648 2147483647
  > float -5 1e9 -1e30 1e30
  > double 0 1 -1e30 1e30
  > END
  u8 agrees
  i8 agrees
  u16 agrees
  i16 agrees
  u32 agrees
  i32 agrees
  float agrees
  double agrees

A .c file has external linkage in both languages.

  $ ease sample QuadIn -n 3 --name ramp -o ramp.c
  $ for compiler in gcc 'g++ -x c++'; do $compiler $strict -c ramp.c && nm ramp.o | cut -d' ' -f2-; done
  R ramp
  R ramp

Curve text and options cannot break out of the comment.

  $ for text in 'linear(0, /* a */ 1) /* ??/' 'linear(0, /* \' $'linear(0, /* \n#error no\n*/ 1)'; do
  >   [[ $text == *')' ]] || text="$text"$'\n*/'; [[ $text == *')'* ]] || text="$text 1)"
  >   ease sample "$text" -n 2 --to "1 /* $(echo "$text" | tr -d '*') */" -o odd.h &&
  >     gcc -std=c99 $strict -fsyntax-only -x c odd.h && g++ $strict -fsyntax-only -x c++ odd.h && echo clean
  > done
  clean
  clean
  clean

On an AVR, --progmem puts the table in flash, and takes no RAM.

  $ ease sample SineInOut --loop pingpong --no-endpoint -n 256 --gamma 2.2 --to 255 --type u8 --progmem -o breathe.h
  $ printf '#include <avr/pgmspace.h>\n#include "breathe.h"\nint at(int i) { return pgm_read_byte(ease_table + i); }\n' >avr.c
  $ for compiler in avr-gcc 'avr-g++ -x c++'; do
  >   $compiler -mmcu=atmega328p -Os -Wall -Wextra -Werror -c avr.c && avr-size -A avr.o | awk '/data/ { print $1, $2 }' | xargs
  > done
  .data 0 .progmem.data 256
  .data 0 .progmem.data 256
  $ for type in i8 u16 i16 u32 i32 float double; do
  >   ease sample BackInOut --from -3e9 --to 5e9 --type $type --progmem -o wide.c 2>/dev/null
  >   avr-gcc -mmcu=atmega328p -Wall -Wextra -Werror -c wide.c && avr-g++ -mmcu=atmega328p -Wall -Wextra -Werror -x c++ -c wide.c
  > done
