ease reads back the source code that it writes for an engine. The curves are Material's, Android's
and CSS's, less those that Compose has no syntax for.

  $ ease list material android css | grep -v 'step\|extra_slow' >android.names
  $ printf '%s\n' 'spring(200, 12)' 'android:CycleInterpolator(2)' >>android.names
  $ grep -v '^android\|emphasized$' android.names >other.names
  $ sheet() { awk -v time="$1" '{ print "c" NR " = " (/pring/ ? "" : time) " " $0 }' "$2"; }

A set pairs with its source, curve for curve, with and without times. No curve is missing, or the
status would not be 0. Compose lets a spring rest within 0.01 of its end, which sets the bound.

  $ for engine in android apple flutter motion rn; do
  >   names=other.names; [ $engine = android ] && names=android.names
  >   sheet '' $names >plain.ease; sheet 300ms $names >timed.ease
  >   ease export @plain.ease -f $engine >plain.txt && ease diff --pair @plain.ease @plain.txt --max-error 0.011 >/dev/null &&
  >   ease export @timed.ease -f $engine --timed >timed.txt && ease diff --pair @timed.ease @timed.txt --max-error 0.011 >/dev/null &&
  >   echo $engine
  > done 2>errors | xargs; grep -v warning errors
  android apple flutter motion rn
  [1]

One curve is pasted back as it was written. The engines that take times keep the duration too.

  $ again() {
  >   text=$(ease export "$2" -f "$1" $3 2>/dev/null) &&
  >   ease diff --dialect "$1" $3 --max-error 0.003 -- "$2" "$text" >/dev/null 2>&1 || echo "$1 $3: $text"
  > }
  $ for engine in android apple flutter motion rn gsap anime; do
  >   for curve in material:standard material:emphasized-accelerate css:linear css:ease; do
  >     again $engine $curve; again $engine "300ms $curve" --timed
  >   done
  > done
  $ for curve in material:emphasized android:BounceInterpolator 'android:OvershootInterpolator(3)'; do
  >   again android "$curve"; again android "300ms $curve 50ms" --timed
  > done
