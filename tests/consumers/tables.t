Each language takes its tables of every type without a warning, and holds the right entries.

  $ for language in c js python lua rust csharp gdscript glsl hlsl; do run-tables $language; done | uniq -c | xargs -L1
  7 all agree
  2 all compile

GLSL needs no later version for up to four columns.

  $ for version in 330 '300 es'; do
  >   { echo "#version $version"; ease sample Linear --to 1,2,3,4 -f glsl; echo 'void main() {}'; } >a.vert && glslangValidator -s a.vert
  > done

Lua loads a long table, and one exported curve, as globals.

  $ ease sample Linear -n 100001 --to 100000,1 --name long -o long.lua; ease export easeOutBounce --name pop -o pop.lua
  $ lua5.4 -e 'dofile("long.lua"); dofile("pop.lua"); print(#long, long[100001][1], pop(1) == 1)' | xargs
  100001 100000 true

ca65 and nasm make the bytes that bin has, from one column and from many.

  $ while read type directive from to; do
  >   for curves in 'BounceOut' 'penner:*Quad* lol:*Cubic* gd:Sine*'; do
  >     table() { (set -f; ease sample $curves -n 41 --from $from --to $to --type $type "$@"); }
  >     table -o a.bin; table -o a.s; table -o a.asm --directive $directive
  >     ca65 a.s && ld65 -t none a.o -o a.out && cmp a.out a.bin && nasm -Werror a.asm -o a.out && cmp a.out a.bin && echo same
  >   done
  > done <<END | uniq -c | xargs
  > u8 db 0 255
  > i8 db -128 127
  > u16 dw 0 65535
  > i16 dw -32768 32767
  > u32 dd 0 4294967295
  > i32 dd -2147483648 2147483647
  > END
  12 same

A 6502 adds up steps that are split into two tables of bytes. The program's status is 0 if they come
to -12345.

  $ for byte in low high; do
  >   ease sample BackInOut -n 200 --no-endpoint --to -12345 --show delta --type i16 --byte $byte --name step_$byte -o $byte.s
  > done
  $ cat >sum.s <<'END'
  > .export _main
  > .data
  > sum: .word 12345
  > .include "low.s"
  > .include "high.s"
  > .code
  > _main: ldx #200
  > next: clc
  >   lda sum
  >   adc step_low-1,x
  >   sta sum
  >   lda sum+1
  >   adc step_high-1,x
  >   sta sum+1
  >   dex
  >   bne next
  >   ora sum
  >   rts
  > END
  $ cl65 -t sim6502 sum.s -o sum && sim65 sum

Exported code rounds the halves of a scroll as `eval` does: each odd hundredth of 50 goes up.

  $ scroll() { ease export Linear --to 50 --round -f $1; }
  $ { scroll js; echo 'for (let i = 1; i <= 50; i++) console.log(ease_curve((2 * i - 1) / 100))'; } | node | cmp - <(seq 50)
  $ { scroll lua; echo 'for i = 1, 50 do print(ease_curve((2 * i - 1) / 100)) end'; } | lua5.4 - | cmp - <(seq 50)
  $ ffmpeg -v error -f lavfi -i "aevalsrc='$(scroll ffmpeg)':s=100:d=1" -f f64le - </dev/null | od -An -v -tf8 -w16 | awk '{ print $2 }' | cmp - <(seq 50)
