A Lottie layer's class moves an element as lottie-web moves the layer. At each of 63 times, both are
hidden, or three corners are within half a pixel and the opacities are within 0.01. (The default
bound lets a curved path stray by a little more, so that one is exported with a finer bound.)

  $ cp "$FILES"/*.json .
  $ class() { ease export "@$1#$2/*" -f keyframes --name "${2##*/}" $3 | jq -Rs .; }
  $ {
  >   sed 's/<\/script/<\\\/script/g' "$BUILD/engines/node_modules/lottie-web/build/player/lottie_light.min.js"
  >   cat <<END
  > ;const add = (parent, tag, members) => Object.assign(parent.appendChild(document.createElement(tag)), members);
  > function compare(name, animationData, css, backwards) {
  >   const style = add(document.head, 'style', { textContent: css }), corner = 'position: fixed; left: 0; top: 0; ';
  >   const stage = add(document.body, 'div', { style: corner + 'width: 400px; height: 300px' });
  >   const ours = add(document.body, 'div', { className: name, style: corner + 'width: 40px; height: 20px' });
  >   const marks = [[0, 0], [40, 0], [0, 20]].map(([x, y]) =>
  >     ({ x, y, mark: add(ours, 'i', { style: 'position: absolute; left: ' + x + 'px; top: ' + y + 'px' }) }));
  >   const player = lottie.loadAnimation({ container: stage, autoplay: false, animationData });
  >   const animations = ours.getAnimations();
  >   for (let t = 0.013; t < 1.95; t += 0.031) {
  >     player.goToAndStop(20 * t, true);
  >     for (const animation of animations) animation.pause(), animation.currentTime = backwards ? 500 * (2 - t) : 1000 * t;
  >     const theirs = stage.querySelector('#' + name + ' :is(rect, path)'), seen = getComputedStyle(ours);
  >     let shown = Boolean(theirs), opacity = 1;
  >     for (let node = theirs; node && node != stage; node = node.parentNode) {
  >       shown &&= node.style.display != 'none';
  >       opacity *= node.getAttribute('opacity') ?? 1;
  >     }
  >     const gap = shown && Math.max(...marks.map(({ x, y, mark }) => {
  >       const box = mark.getBoundingClientRect(), point = new DOMPoint(x, y).matrixTransform(theirs.getScreenCTM());
  >       return Math.hypot(box.left - point.x, box.top - point.y);
  >     }));
  >     const faded = [...seen.filter.matchAll(/\((.*?)\)/g)].reduce((product, match) => product * match[1], seen.opacity);
  >     say(name + ' ' + (shown != (seen.visibility == 'visible') ? 'visibility differs at ' + t :
  >       !shown ? 'hidden' : gap < 0.5 && Math.abs(faded - opacity) < 0.01 ? 'together' : [t, gap, faded, opacity]));
  >   }
  >   for (const element of [style, stage, ours]) element.remove();
  > }
  > const rig = () => ($(cat rig.json));
  > compare('Ball', $(jq '.layers[0].ln = "Ball"' ball.json), $(class ball.json Ball --max-error=0.2));
  > compare('Card', rig(), $(class rig.json Card));
  > compare('Arm', rig(), $(class rig.json Arm));
  > compare('Point', rig(), $(class rig.json Scene/Star/Point));
  > compare('Point', rig(), $(class rig.json Scene/Star/Point '--reverse --duration 50%'), true);
  > END
  > } | in-chromium | uniq -c | xargs -L1
  63 Ball together
  16 Card hidden
  32 Card together
  15 Card hidden
  63 Arm together
  16 Point hidden
  42 Point together
  21 Point hidden
  42 Point together
  5 Point hidden
