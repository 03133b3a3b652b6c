No edit that changes a motion passes `diff --pair`, and every fresh export does. The sets are drawn
from a fixed seed, with names that an export has to change, and a curve that becomes a function.

  $ seed=20261230
  $ draw() { seed=$(((seed * 1103515245 + 12345) % 2147483648)); shift $((seed / 65536 % $#)); drawn=$1; }
  $ bezier() { draw 0.1 0.25 0.6; text=$drawn; draw 0 0.15 -0.3; text=$text,$drawn; draw 0.2 0.35 0.7; text=$text,$drawn,1; }
  $ make_set() {
  >   bezier; echo "class = $text"
  >   bezier; draw 120 250 480; echo "3d turn = ${drawn}ms $text"
  >   bezier; draw 90 330; echo "pop-up = ${drawn}ms $text 60ms"
  >   draw 150 420; echo "popUp = spring($drawn, 14)"
  >   draw 1.15 1.3; echo "kick = 400ms linear(0, $drawn 50%, 0.9 80%, 1)"
  >   draw 75 300; echo "brief = ${drawn}ms"
  > }

Each edit is one line of the file: a number grows, the line goes, a number becomes a sum or a name
that the file lacks, or a call or an object gains a modifier or a key. A function's lines are edited
too, but its long tables only at their start.

  $ edits() {
  >   awk 'function emit(line) { print NR "\t" line }
  >     /^ *(\/\/|\/\*|import)/ || !/[=:].*[0-9]/ { next }
  >     {
  >       emit("")
  >       for (at = 1; match(substr($0, at), /[ ([][0-9]+(\.[0-9]+)?/) && at < 120; at += RSTART + RLENGTH - 1) {
  >         head = substr($0, 1, at + RSTART - 1); tail = substr($0, at + RSTART + RLENGTH - 1)
  >         number = substr($0, at + RSTART, RLENGTH - 1)
  >         emit(head (number < 1 ? number + 0.25 : number * 2) tail)
  >         if (/linear\(/) break
  >         if (head ~ /(uration|elay|illis|seconds)[:= ]*$/) { emit(head number " * 2" tail); emit(head "elsewhere" tail) }
  >       }
  >       line = $0; if (sub(/\)$/, ").speed(3)", line)) emit(line)
  >       line = $0; if (sub(/= \{/, "= { yoyo: true,", line)) emit(line)
  >       line = $0; if (sub(/= \{/, "= { ...more,", line)) emit(line)
  >     }' "$1"
  > }
  $ for target in css:css apple:swift android:kt flutter:dart motion:ts gsap:js anime:js rn:js; do
  >   make_set >set.ease; file=out.${target#*:}
  >   ease export @set.ease -f ${target%:*} -o $file 2>/dev/null
  >   ease diff --pair @set.ease @$file >/dev/null && echo pairs || echo "$target does not pair"
  >   edits $file | while IFS='	' read -r number line; do
  >     awk -v n=$number -v line="$line" '{ print NR == n ? line : $0 }' $file >edited.$file
  >     ease diff --pair @set.ease @edited.$file >/dev/null 2>&1 && echo "$target passes: $line" || echo caught
  >   done
  > done | sort | uniq -c | awk '{ $1 = $2 == "caught" && $1 > 200 ? "over 200" : $1 } 1'
  over 200 caught
  8 pairs
