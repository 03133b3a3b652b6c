An error that comes after some rows begins on a line of its own, in every format of text.

  $ for format in csv json lua c 'asm --type u8'; do echo '0 1 x' | ease eval Linear -f $format 2>&1 | tail -n 2 | grep -c '^ease: '; done | xargs
  1 1 1 1 1

A table of very many curves is written in short blocks. Curve i is i times t.

  $ for i in $(seq 10000); do echo "c$i = [0:0][1:$i]"; done >many.ease
  $ ease sample @many.ease --fps 40 --show value,delta -f tsv --no-header |
  >   awk '{ for (i = 1; i <= 10000; i++) bad += ($(2 * i + 1) - i * $1 / 40) ^ 2 + ($(2 * i + 2) - ($1 < 40) * i / 40) ^ 2 > 1e-12 } END { print NR, bad }'
  41 0

Kotlin cannot compile a long array, so it is refused before anything is written.

  $ ease sample Linear -n 4096 -o fits.kt; ease sample Linear QuadIn -n 2049 -f kotlin
  ease: an array in Kotlin has a limit of 4096 numbers, because a longer one may not compile
  hint: write fewer rows, or a file to load with -f bin
  [2]
  $ seq 5000 | ease eval Linear -o long.kt 2>/dev/null; test -e long.kt
  [1]

Whole floats have a point where the language needs one, at any precision.

  $ for places in 0 3; do ease sample Linear QuadIn -n 2 -p $places -f glsl | grep -o 'vec2(.*)'; done | sort -u
  vec2(0.0, 0.0)
  vec2(1.0, 1.0)
