A law: every kind of curve works in every command, and they agree with one another. For each kind,
`agree` prints the commands that fail, or that differ from what `sample` gives.

  $ printf 't,x\n0,1\n0.5,4\n2,3\n' >keys.csv
  $ agree() {
  >   fails() { echo "$1: ${curve[*]}"; }; local curve=("$@")
  >   ease sample "$@" -n 41 --no-header -p 12 >rows || fails sample
  >   cut -d, -f1 rows | ease eval "$@" -f csv --no-header | paste -d, - rows |
  >     awk -F, '($2 - $4) ^ 2 > 1e-10 { exit 1 }' || fails eval
  >   value=$(sed -n '14s/.*,//p' rows)
  >   ease eval "$@" "$(ease eval "$@" --inverse "$value" -p 15)" | awk -v y=$value '($1 - y) ^ 2 > 1e-10 { exit 1 }' || fails inverse
  >   ease check "$@" -f json -p 12 | jq -r '.[0] | "\(.min),\(.max)"' | cat - rows |
  >     awk -F, 'NR == 1 { low = $1; high = $2; next } $2 < low - 1e-9 || $2 > high + 1e-9 { exit 1 }' || fails check
  >   ease diff "$1" "$(ease info "$@" -f json | jq -r .curve)" "${@:2}" --max-error 0 >/dev/null || fails info
  >   ease diff "$1" "$(ease export "$@" -f timeline --max-error 0.01)" "${@:2}" --max-error 0.01 >/dev/null || fails export
  >   for format in keyframes spline json; do
  >     ease export "$@" -f $format $([ $format = keyframes ] && echo '--property left:{}px') --max-error 0.01 -o written 2>/dev/null
  >     ease sample @written -n 41 --no-header --end "$(sed -n '$s/,.*//p' rows)" --loop "$(ease info "$@" -f json | jq -r '.loop // "once"')" |
  >       paste -d, - rows | awk -F, '($2 - $4) ^ 2 > 1e-4 { exit 1 }' || fails $format
  >   done
  >   ease diff "$1" "$(ease export "$@" --max-error 0.01 2>/dev/null)" "${@:2}" --duration 1 --loop once --max-error 0.01 >/dev/null || fails css
  >   { ease export "$@" -f c; echo '#include <stdio.h>'; echo 'int main(void) { for (double t; scanf("%lf", &t) == 1;) printf("%.12f\n", ease_curve(t)); }'; } |
  >     "${CC:-cc}" -x c - -lm && cut -d, -f1 rows | ./a.out | paste -d, - rows | awk -F, '($1 - $3) ^ 2 > 1e-10 { exit 1 }' || fails c
  >   ease plot "$@" --show value,speed -f svg 2>/dev/null | grep -q '</svg>' || fails plot
  >   cmp -s <(ease play "$@" --duration 0.02 -n 5) <(ease sample "$@" --duration 0.02 -n 5 -f plain) || fails play
  >   echo agree
  > }
  $ {
  >   agree BounceOut
  >   agree '[0:2:S][0.4:5:BackOut][1:3]P;2'
  >   agree '[0s:2:hermite(9, -1, 0.1, 0.8)][1s:2:hermite(1, 1)][1.5s:3]'
  >   for rule in auto natural pchip; do agree '[0s:0][1s:4][1.2s:5][3s:0]L' --interp $rule; agree @keys.csv --interp $rule; done
  >   agree '@keys.csv#x'
  >   agree 'formula(t < 0.5 ? 2*t*t : 1 - exp(-9*t)*cos(20*t))'
  >   agree 'M0,0 C0.2,1 0.3,0 0.5,0.5 V0.8 L1,1'
  > } 2>&1 | uniq -c | xargs -L1
  12 agree
