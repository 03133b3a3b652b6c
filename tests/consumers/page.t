The page is played in Chromium. Each page below is opened in a frame of its own, and one run checks them all.

  $ cat >moves.css <<'END'
  > @keyframes hop {
  >   from { transform: translate(0, 0) rotate(0) scale(1); opacity: 1 }
  >   to { transform: translate(8px, -60px) rotate(80deg) scale(2); opacity: 0.2 }
  > }
  > .hop { animation: hop 2s linear }
  > @keyframes far { from { translate: 0 0 } to { translate: 3000px 1000px } }
  > .far { animation: far 1s linear -0.25s 2.5 alternate }
  > @keyframes door { to { rotate: 90deg; visibility: hidden } }
  > .door { animation: door 1s linear; transform-origin: top left }
  > @keyframes odd { from { width: auto } to { width: 9px } }
  > .odd { animation: odd 1s }
  > END
  $ cat >layer.json <<'END'
  > {"v": "5.7.0", "fr": 10, "ip": 0, "op": 20, "layers": [{"nm": "Ball", "ty": 4, "ip": 0, "op": 20, "st": 0,
  >  "ks": {"p": {"s": true, "x": {"a": 0, "k": 0}, "y": {"a": 1, "k": [{"t": 0, "s": [0], "o": {"x": 0, "y": 0}, "i": {"x": 1, "y": 1}}, {"t": 20, "s": [40]}]}},
  >         "r": {"a": 1, "k": [{"t": 0, "s": [0], "o": {"x": 0, "y": 0}, "i": {"x": 1, "y": 1}}, {"t": 20, "s": [60]}]},
  >         "o": {"a": 1, "k": [{"t": 0, "s": [100], "o": {"x": 0, "y": 0}, "i": {"x": 1, "y": 1}}, {"t": 20, "s": [50]}]}},
  >  "shapes": [{"ty": "fl", "nm": "Fill", "c": {"a": 1, "k": [{"t": 0, "s": [1, 0, 0], "o": {"x": 0, "y": 0}, "i": {"x": 1, "y": 1}}, {"t": 20, "s": [0, 0, 1]}]}}]}]}
  > END
  $ godot_track() {
  >   printf 'tracks/%s/%s\n' $1 'type = "value"' $1 "path = NodePath(\"Sprite:$2\")" $1 'interp = 1' \
  >     $1 "keys = {\"times\": PackedFloat32Array(0, 1), \"transitions\": PackedFloat32Array(1, 1), \"update\": 0, \"values\": [$3]}"
  > }
  $ { printf '[gd_resource type="Animation" format=3]\n\n[resource]\nresource_name = "go"\nlength = 1.0\n'
  >   godot_track 0 position 'Vector2(0, 0), Vector2(40, 20)'; godot_track 1 rotation '0.0, 1.0'
  >   godot_track 2 modulate 'Color(1, 1, 1, 1), Color(1, 1, 1, 0)'
  >   godot_track 3 offset 'Vector3(0, 0, 0), Vector3(0, 1, 0)'; } >go.tres
  $ { head -5 go.tres; godot_track 0 modulate 'Color(1, 1, 1, 1), Color(3, 0.4, 0, 1)'
  >   godot_track 1 self_modulate 'Color(1, 1, 0.4, 1), Color(0.4, 1, 0.4, 1)'; } >flash.tres
  $ { head -5 go.tres; godot_track 0 rotation 'Vector3(0, 0, 0), Vector3(0, 6, 0)'; godot_track 1 visible 'true, false'
  >   godot_track 2 modulate 'Color(1, 1, 1, 1), Color(1, 1, 1, 1)'
  >   godot_track 3 light_color 'Color(0, 0, 0, 1), Color(2, 0, 0, 1)'; } >spin.tres

  $ ease plot @moves.css -o css.html 2>/dev/null
  $ ease plot '@moves.css#hop/*' --reverse -o reverse.html
  $ ease plot @layer.json -o lottie.html
  $ ease plot @go.tres -o godot.html; ease plot @flash.tres -o flash.html; ease plot @spin.tres -o spin.html
  $ ease plot easeOutBack 'spring(300, 20)' '[0s:#f00][1s:#00f]' --label '</script><b id=x>,b,c' --title '<i id=y>' -o curves.html
  $ ease plot QuadIn '[0:0.4][1:1]' -o untimed.html
  $ ease plot 'spring(300, 20)' --start 0.2 -o start.html
  $ ease plot '[0:#f00:S][1:#00f]P;2' '[0:0][1:1]L;0.7' Linear --delay 0.5 -o loops.html
  $ ease plot '[0:0][1:1]L;0.7' --end 1 -o end.html
  $ ease plot '[0s:(0,0):I][1s:(30,0)][2s:(30,10)]' --pace linear -o path.html
  $ ease plot '[0s:#f00][1s:#00f:H][2s:#0f0]' --mix oklab -o mix.html
  $ ease plot 'steps(2)' Linear --gamma 2 --to 100 -o gamma.html
  $ ease plot '*:*Out' -o many.html

`open` loads a page, `seek` drags its slider, and `run` plays it for some seconds by a clock of its own. `pose` says where
the box of a stage is, in the stage's own pixels, with its rotation in degrees, its scale and its opacity.

  $ cat >tools.js <<'END'
  > let view;
  > const all = selector => [...view.document.querySelectorAll(selector)], find = selector => all(selector)[0];
  > const texts = selector => all(selector).map(element => element.textContent.trim()).join("|");
  > const place = element => element.getBoundingClientRect(), tidy = number => Number(number.toFixed(2)) + 0;
  > const centre = element => [place(element).x + place(element).width / 2, place(element).y + place(element).height / 2];
  > function open(name, width = 1280) {
  >   view?.performance.getEntriesByType("resource").forEach(entry => say(`fetched ${entry.name}`));
  >   view?.frameElement.remove();
  >   view = document.body.appendChild(Object.assign(document.createElement("iframe"), { width, height: 640 })).contentWindow;
  >   view.document.write(pages[name]);
  >   view.document.close();
  >   view.requestAnimationFrame = callback => (view.tick = callback, 1);
  > }
  > function seek(t) {
  >   find("#time").value = t;
  >   find("#time").dispatchEvent(new Event("input"));
  > }
  > function run(seconds) {
  >   find("#restart").click();
  >   for (let frame = 0; frame <= Math.round(100 * seconds); frame++) view.tick(10 * frame);
  > }
  > function pose(t, stage = 0) {
  >   seek(t);
  >   const box = all(".actor")[stage], world = place(box.parentNode), style = view.getComputedStyle(box);
  >   const [x, y] = centre(box), zoom = world.width / box.parentNode.offsetWidth;
  >   const matrix = new DOMMatrix(style.transform).rotate(parseFloat(style.rotate) || 0);
  >   const at = [x - world.x, y - world.y].map(distance => Math.round(distance / zoom - box.offsetWidth / 2));
  >   return `at ${at}, turned ${tidy(Math.atan2(matrix.b, matrix.a) * 180 / Math.PI)}, scale ${tidy(Math.hypot(matrix.a, matrix.b))}, opacity ${tidy(+style.opacity)}`;
  > }
  > // How far along its rail a row's box is, and the scale and the opacity of the two beside it.
  > function lane(row) {
  >   const [box, from, to] = [...row.querySelectorAll(".slides, .mark")].map(part => centre(part)[0]), scales = row.querySelector(".scales");
  >   return [(box - from) / (to - from), place(scales).width / scales.offsetWidth, +view.getComputedStyle(row.querySelector(".fades")).opacity];
  > }
  > END
  $ visit() {
  >   { echo 'const pages = {};'
  >     for page in *.html; do jq -Rsr --arg name "${page%.html}" '"pages.\($name) = \(tojson);"' <$page; done | sed 's/</\\x3c/g'
  >     cat tools.js -; } | in-chromium "$@"
  > }
  $ visit >said <<'END'
  > const under = topic => line => say(`${topic} ${line}`);
  > let note = under("stage");
  > open("css"); note(texts("main h2")); note(pose(0.5)); note(pose(1.5)); note(pose(1, 2));
  > note([0.9, 1].map(t => (seek(t), view.getComputedStyle(all(".actor")[2]).visibility)));
  > open("reverse"); note(pose(0.5));
  > open("lottie"); note(`${pose(1)}, ${find(".actor").style.backgroundColor}; ${texts("h3")}`);
  > open("godot"); note(pose(0.5));
  > note = under("tint");
  > open("flash"); for (const t of [0, 1]) { seek(t); note(find(".actor").style.backgroundColor); }
  > note(texts("li:first-child .key"));
  > open("spin"); seek(0.25); note(find(".colour:last-child .rail").style.background);
  > note = under("omissions");
  > for (const name of ["spin", "css", "godot", "lottie"]) { open(name); note(`${all(".stage").length} [${texts(".omissions")}]`); }
  > note = under("passes");
  > open("css"); note(texts("section:nth-child(2) .length"));
  > for (const t of [0, 1, 2, 2.25]) note(pose(t, 1));
  > const stage = place(all(".stage")[1]);
  > note([0, 0.75, 1.75].every(t => (seek(t), place(all(".actor")[1]).top > stage.top && place(all(".actor")[1]).bottom < stage.bottom)));
  > note = under("missing"); note(`${texts("#notice")}: ${texts("dt")}`);
  > note = under("lane");
  > open("curves");
  > for (const t of [0.1, 0.35, 0.6]) { seek(t); all(".number").forEach(row => note(lane(row).join(" "))); }
  > note = under("text"); note(`${texts("h1")} ${find("h3").textContent} ${all("#x, #y").length}`);
  > note = under("controls");
  > open("curves"); note(texts("#play"));
  > seek(0.2); note(`${texts("#play, #clock")} ${find(".colour .rail").style.background}`);
  > view.document.body.dispatchEvent(new view.KeyboardEvent("keydown", { key: " ", bubbles: true })); note(texts("#play"));
  > find("#speed").value = 0.25; run(0.4); note(texts("#clock"));
  > note = under("untimed");
  > open("untimed"); seek(0); note(`${texts("h3")} ${texts(".length")} ${lane(all(".number")[1]).map(tidy)}`);
  > open("many"); note(texts(".of-time"));
  > note = under("start");
  > open("start"); note(`${texts("#clock")} ${texts(".of-time")}`);
  > note = under("loops");
  > open("loops");
  > for (const t of [0.25, 1.2 + 0.35, 4.5, 4.7 + 0.07, 8.5, 10.5]) { run(t); note(`${texts("#clock")} ${texts(".colour .value :first-child")} ${all(".number").map(row => tidy(lane(row)[0]))}`); }
  > open("end"); run(1.5); note(texts("#clock")); run(1.9); note(texts("#clock"));
  > note = under("path");
  > open("path");
  > const [a, b, c, d] = [0, 0.75, 1.5, 2].map(t => (seek(t), centre(find(".slides"))));
  > note(`${tidy((c[0] - a[0]) / (d[1] - c[1]))} ${tidy((b[0] - a[0]) / (c[0] - a[0]))} ${texts(".key")}`);
  > open("godot"); note([0, 1].map(t => (seek(t), centre(find(".vector .slides"))[1])).reduce((from, to) => to < from ? "up" : "down"));
  > note = under("mix");
  > open("mix"); for (const t of [0.1, 0.5, 1.999, 2]) { seek(t); note(texts(".value :first-child")); }
  > note = under("gamma");
  > open("gamma"); for (const t of [0.3, 0.4999, 0.5, 1]) { seek(t); note(texts(".value")); }
  > note = under("phone");
  > for (const width of [360, 1280]) {
  >   open("many", width);
  >   const isClear = row => (row.focus(), view.document.elementFromPoint(centre(row)[0], place(row).top + 2).closest(".curve") === row);
  >   note(`${place(find("#time")).width > 300} ${view.document.documentElement.scrollWidth <= width} ${all(".curve").slice(0, 12).reverse().every(isClear)}`);
  >   all(".curve")[30].focus();
  >   note(`${place(find(".overview")).top === place(find("#controls")).bottom} ${texts(".curve:first-child .cell")}`);
  > }
  > open("end");
  > END
  $ said() { sed -n "s/^$1 //p" said; }

One box plays all the tracks of a stylesheet's animation, a Lottie layer or a Godot node, by their true values. The box is
48 px wide, and turns about the rule's origin. Half a radian is 28.65 degrees.

  $ said stage
  hop|far|door
  at 2,-15, turned 20, scale 1.25, opacity 0.8
  at 6,-45, turned 60, scale 1.75, opacity 0.4
  at -48,0, turned 90, scale 1, opacity 1
  visible,hidden
  at 6,-45, turned 60, scale 1.75, opacity 0.4
  at 0,20, turned 30, scale 1, opacity 0.75, rgb(128, 0, 128); position.y|rotation|opacity|Fill/color
  at 20,10, turned 28.65, scale 1, opacity 0.5

Godot's `modulate` and `self_modulate` multiply a grey of 153. A colour with a channel above 1 is still shown as one.

  $ said tint
  rgb(153, 153, 61)
  rgb(184, 61, 0)
  r 3.00|g 0.40|b 0.00|a 1.00
  rgb(128, 0, 0)

A node that spins in 3D gets no box that would only stand or blink. Any other box says what it lacks.

  $ said omissions
  0 []
  3 []
  1 [The box does not play offset; see Other tracks. The real motion may differ, as the box lacks the node's parents and unanimated properties.]
  1 [The real motion may differ, as the box lacks the layer's parents, anchor point and unanimated transform.]

A negative delay starts part of the way through, and the last pass may be a fraction. A long move is shrunk to fit its stage.

  $ said passes
  1 s, starts 250 ms in, to and fro, 2.5 passes
  at 750,250, turned 0, scale 1, opacity 1
  at 2250,750, turned 0, scale 1, opacity 1
  at 750,250, turned 0, scale 1, opacity 1
  at 1500,500, turned 0, scale 1, opacity 1
  true

A track that cannot be read is named.

  $ said missing
  1 track could not be read: 'odd/width' of moves.css

The boxes of a plain curve are where `sample` says.

  $ said lane | paste - <(ease sample easeOutBack 'spring(300, 20)' --start 0.1 --end 0.6 -n 3 -f plain | tr ' ' '\n') |
  >   awk '{ bad += NF != 4 || ($1 - $4) ^ 2 + ($2 - $4) ^ 2 + ($3 - ($4 > 1 ? 1 : $4)) ^ 2 > 1e-6 } END { print NR, bad }'
  6 0

A title and a label stay text, and nothing is fetched.

  $ said text; said fetched
  &lt;i id=y&gt; &lt;/script&gt;&lt;b id=x&gt; 0

The slider pauses, the space bar plays, and the speed can be lowered.

  $ said controls
  Pause
  Play|0.200 s rgb(204, 0, 51)
  Pause
  0.100 s

A timeline is headed as it was typed, and its opacity is not rescaled. No length is claimed for a curve that states none.

  $ said untimed
  lol:QuadIn|[0:0.4][1:1] | 0,0.4,0.4
  0%|25%|50%|75%|100%

The clock begins at `--start`, and the time axis has one unit.

  $ said start
  0.200 s 200 ms|400 ms|600 ms

Loops of 4 s and 0.7 s keep their own periods past the end of the window, after one delay, and beside a curve that has ended.
With `--end`, the window plays again after a rest.

  $ said loops
  0.250 s #ff0000 0,0
  1.550 s #760089 0.5,1
  4.500 s #ff0000 0.71,1
  4.770 s #f2000d 0.1,1
  8.500 s #ff0000 0.43,1
  10.500 s #0000ff 0.29,1
  1.000 s
  0.100 s

A path that is 30 across and 10 down is drawn so, `--pace` holds, and the components have a key. In a 3D scene, y is up.

  $ said path
  3 0.5 x 30.0|y 10.0
  up

`--mix` and `--gamma` give what `eval` does, and a jump stays sharp.

  $ said mix | diff - <(ease eval '[0s:#f00][1s:#00f:H][2s:#0f0]' --mix oklab --hex 0.1 0.5 1.999 2)
  $ said gamma
  0.0|9.0
  0.0|25.0
  25.0|25.0
  100.0|100.0

On a phone, as on a desktop, the slider is wide, nothing sticks out, and nothing covers a focused row. The chart stays in view, and
the boxes have labels.

  $ said phone
  true true true
  true Scale|Opacity
  true true true
  true Scale|Opacity

It starts paused for those who prefer reduced motion.

  $ echo 'open("end"); say(texts("#play"));' | visit --force-prefers-reduced-motion
  Play
