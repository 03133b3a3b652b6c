Chromium plays a stylesheet, and ease's export of each of its @keyframes, alike; and its values are
those of `ease eval`.

  $ cp "$FILES"/* .
  $ times=$(seq 0.0137 0.11 3.4 | xargs)
  $ {
  >   for name in jump tint swing flip; do ease export "@page.css#$name/*" -f keyframes --name $name-again; done | cat page.css - | jq -Rs '"const css = \(tojson);"' -r
  >   echo "const times = [${times// /,}], tracks = {"
  >   for track in jump/opacity tint/color tint/background-color swing/rotate swing/left flip/blur jump/translate3d; do
  >     ease eval "@page.css#$track" $times | jq -Rs --arg track $track '"\($track | tojson): \(tojson),"' -r
  >   done
  >   cat <<'END'
  > };
  > document.head.append(Object.assign(document.createElement('style'), { textContent: css }));
  > function seen(name, t, property) {
  >   box.className = name;
  >   box.style.animationFillMode = 'both';
  >   for (const animation of box.getAnimations()) animation.pause(), animation.currentTime = 1000 * t;
  >   const text = getComputedStyle(box).getPropertyValue(property);
  >   if (property == 'transform') return [...new DOMMatrix(text).toFloat64Array()];
  >   const numbers = (text.match(/-?[\d.]+(e-?\d+)?/g) ?? []).map(Number);
  >   return text.startsWith('rgb') ? [...numbers.slice(0, 3).map(c => c / 255), numbers[3] ?? 1] : numbers;
  > }
  > const near = (a, b, bound) => a.length <= b.length && a.every((value, i) => Math.abs(value - b[i]) <= bound);
  > for (const [track, rows] of Object.entries(tracks)) {
  >   const [name, part] = track.split('/'), property = { blur: 'filter', translate3d: 'transform' }[part] ?? part;
  >   const theirs = t => seen(name, t, property).slice(part == 'translate3d' ? 12 : 0).map(value => part == 'left' ? value / 16 : value);
  >   const isHidden = values => /color/.test(part) && values[3] == 0;
  >   const wrong = rows.trim().split('\n').map(row => row.split(' ').map(Number)).findIndex((ours, i) =>
  >     !isHidden(ours) && !near(ours, theirs(times[i]), /color/.test(part) ? 0.005 : 0.001));
  >   const again = times.every(t => near(seen(name, t, property), seen(name + '-again', t, property), 0.005));
  >   say(wrong < 0 && again ? 'alike' : `${track}: ${wrong} ${again}`);
  > }
  > END
  > } 2>/dev/null | in-chromium | uniq -c | xargs -L1
  7 alike

On random stylesheets, with rules that compete for the element, Chromium plays what `ease eval` gives.
It plays the exported class alike, in the same fill mode, and the class of --reverse backwards. What
is refused here is mostly a colour, a filter or a visibility that is added to the element's own.

  $ random-stylesheets 1 120
  113 alike
  5 refused
  2 still

A selector applies to the element that another describes if it matches in the plainest page of that
shape. Each element here is given as its selector and as such a page, where <i> pads the levels.

  $ tests=('.p .a' '.q .a' '.p .r .a' '.q > .r .a' '.q > .a' '.r .p .a' '.p > .r .a' '.p > .a' '.s ~ .a' '.t + .a' '.s + .a' '.s .a'
  >   'body .a' 'html > body *' 'body > .a' ':is(.b, .a)' ':where(.on)' ':is(.p, .x) .a' ':is(.p .a)' '.a:not(.on, :hover)' '.a:not(.q *)')
  $ while IFS='|' read -r own page; do
  >   for test in "${tests[@]}"; do
  >     length=$(echo "@keyframes k { to { opacity: 0 } } $own { animation: k 1s } $test { animation-duration: 2s !important }" | ease info @- -f json 2>/dev/null | jq .duration)
  >     echo "box.innerHTML = '$page'; say(box.querySelector('.a').matches('$test') == ($length == 2) ? 'alike' : '$own: $test');"
  >   done
  > done <<'END' | in-chromium | uniq -c | xargs -L1
  > .p .q > .r .a|<b class=p><i><b class=q><b class=r><i><b class=a>
  > .p > .s + .t + .a|<b class=p><b class=s></b><b class=t></b><b class=a>
  > :where(.p) :is(.a, .b).on|<b class=p><i><b class="a on">
  > .q :is(.p > .a)|<b class=q><i><b class=p><b class=a>
  > END
  84 alike

three.js plays a glTF file as ease does.

  $ cat >"$BUILD/engines/gltf.mjs" <<'END'
  > import fs from "node:fs";
  > import { GLTFLoader } from "three/examples/jsm/loaders/GLTFLoader.js";
  > globalThis.ProgressEvent ??= class {};
  > const { animations } = await new GLTFLoader().parseAsync(fs.readFileSync(0, "utf8"), "");
  > for (const track of animations[0].tracks)
  >   for (const t of [0.3, 1, 1.9]) console.log(track.createInterpolant().evaluate(t).join("\n"));
  > END
  $ node --no-warnings "$BUILD/engines/gltf.mjs" <arm.gltf | paste - <(for track in rotation translation; do ease eval @arm.gltf#$track 0.3 1 1.9; done | tr ' ' '\n') |
  >   awk '{ bad += NF != 2 || ($1 - $2) ^ 2 > 1e-10 } END { print NR, bad }'
  21 0
