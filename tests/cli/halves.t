Halves round away from zero, as printed. As doubles, 0.29 times 50 falls just short of 14.5.

  $ ease eval Linear 0.29 0.28999999999 --to 50,-50 --round
  15 -15
  14 -14
  $ ease eval Linear 0.29 --to 50 --type u8 -f bin | od -An -tu1 | xargs
  15
  $ ease play Linear --start 0.29 --end 0.3 -n 1 --to 50 --round
  15
  $ printf '0,50\n' | ease follow Linear --fps 100 --round | grep '^29,'
  29,0.29,50,15

In a colour, 0.29 of 0x32 is that same half, and so is every odd hundredth.

  $ ease eval Linear $(seq 0.01 0.02 1) --from '#000' --to '#320000' --hex | cmp - <(printf '#%02x0000\n' $(seq 50))

The slack does not move a large number.

  $ ease eval Linear 1 --to 1e15,4503599627370497,1000000000000.25 --round
  1000000000000000 4503599627370497 1000000000000

Exported code agrees, in doubles and in floats.

  $ for type in double float; do
  >   { ease export Linear --to 50 --round -f c --type $type
  >     echo "int main(void) { for (int i = 1; i <= 50; i++) if (ease_curve((2 * i - 1) / ($type)100) != i) return i; }"
  >   } | cc -x c - -lm && ./a.out
  > done
