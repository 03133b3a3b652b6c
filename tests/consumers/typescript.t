A set that is exported to a .ts file passes `tsc --strict` where it is used, against the engine's own
types, and has no unused import. Then it is run. `hill` rises to 1.2 in 60% of its time, so it is at
0.6 after 30%.

  $ ln -s "$BUILD/engines/node_modules" .; echo '{ "type": "module" }' >package.json
  $ for engine in motion gsap anime; do ease export "@$FILES/platforms.ease" -f $engine -o $engine-set.ts 2>/dev/null; done
  $ cat >use.ts <<'END'
  > import { animate } from "motion";
  > import { gsap } from "gsap";
  > import * as anime from "animejs";
  > import * as m from "./motion-set.js";
  > import * as g from "./gsap-set.js";
  > import * as a from "./anime-set.js";
  > export function play(box: HTMLElement) {
  >   for (const ease of [m.soft, m.plain, m.hill, m.wave, m.drawn]) animate(box, { x: 1 }, { duration: m.quickSeconds, ease });
  >   for (const transition of [m.enter, m.reveal, m.circle, m.pop, m.thrown, m.slowHill]) animate(box, { x: 1 }, transition);
  >   for (const ease of [g.soft, g.plain, g.hill]) gsap.to(box, { x: 1, duration: g.quickSeconds, ease });
  >   for (const tween of [g.enter, g.reveal, g.circle, g.pop]) gsap.to(box, { x: 1, ...tween });
  >   for (const ease of [a.soft, a.plain, a.hill, a.pop]) anime.animate(box, { x: 1, duration: a.quickMs, ease });
  >   for (const tween of [a.enter, a.reveal, a.circle, a.slowHill]) anime.animate(box, { x: 1, ...tween });
  > }
  > const byGsap = { x: 0 }, byAnime = { x: 0 };
  > gsap.to(byGsap, { x: 1, ...g.slowHill, paused: true }).time(0.6).kill();
  > anime.animate(byAnime, { x: 1, ...a.slowHill, autoplay: false }).seek(600);
  > console.log([m.hill(0.3), byGsap.x, byAnime.x].map(x => x.toFixed(2)).join(" "));
  > END
  $ node_modules/.bin/tsc --strict --noUnusedLocals --skipLibCheck --target es2022 --module es2022 --moduleResolution bundler use.ts
  $ node use.js
  0.60 0.60 0.60

GSAP takes a negative delay as ease does: the motion is part of the way through at the start.

  $ echo 'early = 1s linear -0.25s' | ease export @- --label early -f gsap -o early.js
  $ cat >use.js <<'END'
  > import { gsap } from "gsap";
  > import { early } from "./early.js";
  > const box = { x: 0 };
  > gsap.ticker.remove(gsap.updateRoot);
  > gsap.updateRoot(10);
  > gsap.to(box, { x: 1, ...early });
  > gsap.updateRoot(10.25);
  > console.log(box.x.toFixed(2));
  > process.exit();
  > END
  $ node use.js
  0.50
