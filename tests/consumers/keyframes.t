Chromium plays what -f keyframes writes. `play BOUND PROPERTY CURVE OPTION...` compares the computed
style with ease's own values at 400 times, which miss every jump, and at the times in $AT.

  $ play() {
  >   local bound=$1 property=$2; shift 2; count=$((count + 1))
  >   local times="$(seq 0.00137 0.01 4) $AT"
  >   jq -rn --arg css "$(ease export "$@" -f keyframes --name a$count --property "$property")" --arg what "$*" \
  >     --arg rows "$(ease eval "$@" $times -f csv --no-header)" "[\$css, \$rows, \$what] | \"play('a$count', '${property%%:*}', $bound, ...\(tojson));\""
  > }
  $ move='translate: {1}px {2}px'
  $ {
  >   play 0.64 "$move" '[0s:(0,0):ease-out][0.6s:(320,40):BounceOut][1s:(300,0)]'
  >   play 0.84 "$move" '[0s:(0,0)][1s:(300,40)][1.5s:(100,200)][3s:(0,0)]L' --interp natural --delay 0.3
  >   play 0.2 "$move" '[0s:(0,0):hermite((200,0), (0,200), 0.6, 0.1)][1s:(100,100):auto][1s:(0,50):ElasticOut][2s:(9,0)]P'
  >   play 0.2 "$move" 'spring(170, 12)' --from 0,0 --to 100,-50 --loop pingpong
  >   play 0.04 'left: {}px' '[0s:0][1.2s:4][3s:5][3.5s:20]' --interp auto
  >   play 0.004 'left: {}px' '[0s:5:hermite(4, -4)][2s:5]'
  >   play 0.004 'left: {2}px' '[0s:(9,5):hermite(4, 4)][2s:(1,5):pchip][3s:(0,5)]'
  >   AT='0.5 1 1.5 2' play 0 'left: {}px' '[0s:1:H][0.5s:2][1s:2][1s:7][1.5s:7:steps(4)][2s:9]L'
  >   AT='1 2 3' play 0.02 'left: {}px' '[0:0:SineIn][0.3333333333333333:5:H][0.6666666666666666:3:ease][1:9][1:0]O;3'
  >   AT=0 play 0.002 'left: {}px' 'steps(4, start)' --delay 1
  >   play 0.002 'left: {}px' 'steps(4, jump-both)' --loop pingpong
  >   AT=0 play 0.002 'left: {}px' '[0:0:lol:Instant][0.5:1:yoyo(BackIn)][0.9:0]' --delay 0.5
  >   play 0.006 'color: {}' '[0s:#f00:S][1s:#00f:auto][2s:#0f8:auto][3s:#fff]'
  >   play 0.008 'color: {}' '[0s:#ff000040:SineInOut][2s:#00f:steps(3)][3s:#00ff0080]'
  >   play 0.008 'color: {}' CubicOut --from '#1238' --to '#fc0'
  >   for curve in $(ease list gd); do play 0.2 'left: {}px' $curve --to 100 --duration 3; done
  > } >calls.js
  $ cat - calls.js <<'END' | in-chromium | uniq -c | xargs
  > function play(name, property, bound, css, rows, what) {
  >   document.head.append(Object.assign(document.createElement('style'), { textContent: css }));
  >   box.className = name;
  >   const [animation] = box.getAnimations();
  >   const gaps = rows.split('\n').map(row => {
  >     const [t, ...ours] = row.split(',').map(Number);
  >     animation.currentTime = 1000 * t;
  >     const shown = getComputedStyle(box)[property].match(/-?[\d.]+(e-?\d+)?/g).map(Number);
  >     const theirs = property == 'color' ? [...shown.slice(0, 3).map(c => c / 255), shown[3] ?? 1] : [...shown, 0];
  >     return Math.max(...(property == 'left' ? ours.slice(-1) : ours).map((value, i) => Math.abs(value - theirs[i])));
  >   });
  >   const gap = Math.max(...gaps);
  >   say(gap <= bound * 1.01 ? 'within the bound' : `${what}: ${gap} in row ${gaps.indexOf(gap)}`);
  > }
  > END
  34 within the bound
