Chromium plays the CSS that ease exports for the whole catalogue, and some harder curves. Each must
be valid, have exact ends, and stay within the bound at 997 times, which miss every jump.

  $ { ease list; printf '%s\n' spring 'spring(400, 3)' 'gsap:steps(7)' 'yoyo(BounceIn)' 'table(ElasticIn(0.1))' \
  >   'steps(5, jump-none)' 'linear(0, 2 30% 60%, 1)' '[0:0:H][0.3:1:S][0.6:0.2:ExponentialIn][1:1]'; } >curves
  $ while read -r curve; do
  >   echo "play('$curve', '$(ease export "$curve" 2>/dev/null)', [$(ease sample "$curve" -n 998 -f plain | paste -sd,)]);"
  > done <curves >calls.js
  $ cat - calls.js <<'END' | in-chromium | uniq -c | awk -v all=$(wc -l <curves) '{ $1 = $1 == all ? "all" : $1; print }'
  > function play(curve, easing, values) {
  >   const effect = new KeyframeEffect(box, null, { duration: 997000, fill: 'both', easing });
  >   const animation = new Animation(effect);
  >   const gaps = values.map((value, i) => {
  >     animation.currentTime = 1000 * i;
  >     return Math.abs(effect.getComputedTiming().progress - value);
  >   });
  >   const good = CSS.supports('animation-timing-function', easing) &&
  >     Math.max(...gaps) <= 0.002 + 1e-6 && Math.max(gaps[0], gaps[997]) <= 1e-6;
  >   say(good ? 'within the bound' : `${curve} ${easing} ${Math.max(...gaps)} ${gaps[0]} ${gaps[997]}`);
  > }
  > END
  all within the bound

The nearest Bezier is valid too, and as far from the curve as -v says.

  $ for curve in SineIn CubicOut BackInOut ExponentialOut CircInOut BounceOut spring; do
  >   easing=$(ease export $curve -f bezier -v 2>said)
  >   echo "measure('$easing', $(sed -n 's/ease: error \([^,]*\),.*/\1/p' said), [$(ease sample $curve -n 2201 -f plain | paste -sd,)]);"
  > done >calls.js
  $ cat - calls.js <<'END' | in-chromium | uniq -c | xargs
  > function measure(easing, claimed, values) {
  >   const animation = box.animate(null, { duration: 2200, fill: 'both', easing });
  >   const gap = Math.max(...values.map((value, i) => {
  >     animation.currentTime = i;
  >     return Math.abs(animation.effect.getComputedTiming().progress - value);
  >   }));
  >   say(gap <= claimed + 1e-4 && gap >= 0.9 * claimed ? 'as claimed' : `${easing} ${gap} ${claimed}`);
  > }
  > END
  7 as claimed

--mix agrees with color-mix(), translucent colours included.

  $ for mix in linear oklab; do for pair in 'f00 00f' '000 fff' '0f0 f0f' '12345680 fedcba' 'ff880020 0088ffc0' 'ff000000 00f'; do
  >   set -- $pair
  >   ease eval Linear 0.1 0.5 0.75 --from "#$1" --to "#$2" --mix $mix -f csv --no-header |
  >     sed "s/.*/mix('${mix/linear/srgb-linear}', '#$1', '#$2', &);/"
  > done; done >calls.js
  $ cat - calls.js <<'END' | in-chromium | uniq -c | xargs
  > function mix(space, from, to, share, ...ours) {
  >   box.style.color = `color(from color-mix(in ${space}, ${from}, ${to} ${100 * share}%) srgb r g b / alpha)`;
  >   const theirs = [...getComputedStyle(box).color.match(/-?[\d.]+(e-?\d+)?/g), 1].map(c => Math.min(Math.max(c, 0), 1));
  >   say(ours.every((c, i) => Math.abs(c - theirs[i]) < 0.5 / 255) ? 'agree' : `${space} ${from} ${to} ${ours} ${theirs}`);
  > }
  > END
  36 agree
