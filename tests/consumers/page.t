In Chromium the page's boxes are where `eval` says, its controls work, and a label stays text.
`visit` prints what some script says there, and anything that the page has fetched.

  $ ease plot easeOutBack 'spring(300, 20)' '[0s:#f00][1s:#00f]' --label '</script><b id=x>,b,c' --title '<i id=y>' -o page.html
  $ visit() {
  >   { jq -Rs '"const page = \(tojson);"' -r <page.html | sed 's/</\\x3c/g'
  >     echo 'const frame = document.body.appendChild(Object.assign(document.createElement("iframe"), { width: 900 })), view = frame.contentWindow;'
  >     echo 'view.document.write(page); view.document.close(); const find = selector => view.document.querySelector(selector);'
  >     echo 'const seek = t => { find("#time").value = t; find("#time").dispatchEvent(new Event("input")); };'
  >     cat; echo 'view.performance.getEntriesByType("resource").forEach(entry => say(entry.name));'; } | in-chromium "$@"
  > }
  $ visit <<'END' | paste - <(ease sample easeOutBack 'spring(300, 20)' --start 0.1 --end 0.6 -n 3 -f plain | tr ' ' '\n') | awk '{ bad += NF != 4 || ($1 - $4) ^ 2 + ($2 - $4) ^ 2 + ($3 - ($4 > 1 ? 1 : $4)) ^ 2 > 1e-6 } END { print NR, bad }'
  > for (const t of [0.1, 0.35, 0.6]) {
  >   seek(t);
  >   for (const row of view.document.querySelectorAll(".number")) {
  >     const [from, to, box] = [...row.querySelectorAll(".mark, .slides")].map(part => part.getBoundingClientRect().left);
  >     const scales = row.querySelector(".scales");
  >     say([(box - from) / (to - from), scales.getBoundingClientRect().width / scales.offsetWidth, view.getComputedStyle(row.querySelector(".fades")).opacity].join(" "));
  >   }
  > }
  > END
  6 0
  $ visit <<'END'
  > say(find("#play").textContent);
  > seek(0.2);
  > say(`${find("#play").textContent} ${find("#clock").value} ${find(".colour .rail").style.background}`);
  > view.document.body.dispatchEvent(new view.KeyboardEvent("keydown", { key: " ", bubbles: true }));
  > say(find("#play").textContent);
  > find("#play").click();
  > let tick;
  > view.requestAnimationFrame = callback => (tick = callback, 1);
  > find("#speed").value = 0.25;
  > find("#play").click();
  > tick(1000); tick(1400);
  > say(find("#clock").value);
  > say(`${find("h1").textContent} ${find("h2").textContent} ${find("#x, #y")}`);
  > END
  Pause
  Play 0.200 s rgb(204, 0, 51)
  Pause
  0.300 s
  &lt;i id=y&gt; &lt;/script&gt;&lt;b id=x&gt; null

It starts paused for those who prefer reduced motion.

  $ echo 'say(find("#play").textContent);' | visit --force-prefers-reduced-motion
  Play
