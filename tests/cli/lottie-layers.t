The Lottie reader applies each member that it meets, knows it to be harmless, or refuses the tracks
that it could affect. tests/consumers/lottie.t plays the classes beside lottie-web.

  $ cp "$FILES"/rig.json .
  $ refused() { jq "$1" rig.json | ease list @- -f json | jq -r '.[] | select(.refused) | "\(.name): \(.refused)"'; }
  $ refused '.layers[1] += {cl: "card", bm: 0} | .layers[1].ks.p += {a: 1, ix: 2} | .layers[1].ks.p.k[0].n = "0p7_1"'
  $ refused '.layers[1].ks.p.k[1].bounce = 2'
  Card/position: it depends on 'bounce', which ease does not apply
  $ refused '.layers[1].ks.p.k[0].to = [0, 9, 0]'
  Card/position: key 1 has the tangent 'to' but no 'ti'
  $ refused '.layers[1].ks.p.loop = "cycle"'
  Card/position: it depends on 'loop', which ease does not apply
  $ refused '.layers[1].speed = 2'
  Card/position: it depends on 'speed', which ease does not apply
  $ refused '.assets[0].offset = 3' | sed -n 1p
  Scene/Star/Point/skew: it depends on 'offset', which ease does not apply
  $ refused '.layers[3].st = "12"' | sed -n 1p
  Scene/Star/Point/skew: it is inside a layer whose start or stretch is not valid
  $ refused '.slots.move.p = .layers[1].ks.p | .layers[1].ks.p = {sid: "move", k: [0, 0], x: "wiggle(2, 9)"}'
  Card/position: it is driven by an expression

A precomposition that the file lacks is a missing track, and so an error.

  $ refused '.assets = []'
  Scene/scene: the file lacks this precomposition
  $ jq '.assets = []' rig.json | ease sample @- >/dev/null 2>&1
  [2]

A layer's class holds what the layer does not animate, and hides it outside its in and out points.
Frames 20 to 40 are 25% to 75% of the frames 10 to 50.

  $ ease export '@rig.json#Card/*' -f keyframes | sed -n '/-visibility {/,$p'
  @keyframes Card-visibility {
    0% { visibility: hidden; animation-timing-function: step-end; }
    25% { visibility: visible; animation-timing-function: step-end; }
    75% { visibility: hidden; }
    100% { visibility: hidden; }
  }
  .Card {
    animation:
      Card-translate 2s linear both,
      Card-visibility 2s linear both;
    rotate: 45deg; scale: 50% 150%; opacity: 0.4; transform-origin: 20px 10px; margin: -10px 0 0 -20px;
  }

One track, or tracks that --property places, are exported by themselves.

  $ ease export '@rig.json#Card/position' -f keyframes | tail -1
  .ease_curve { animation: ease_curve 2s linear both; }
  $ ease export '@rig.json#Card/*' -f keyframes --property 'left: {1}px' | tail -1
  .ease_curve { animation: ease_curve 2s linear both; }

A layer that lasts until the end stays in sight, and a hidden one never shows. A negative stretch
turns the in and out points round: the frames from 4 on are those up to 30 - 2 * 4, which is at 30%.

  $ class() { jq "$2" rig.json | ease export "@-#$1/*" -f keyframes; }
  $ visibility() { class "$@" | sed -n 's/^ *\(.*%\) { visibility: \([a-z]*\).*/\1 \2/p' | xargs; }
  $ visibility Card '.layers[1].op = 50'
  0% hidden 25% visible 100% visible
  $ visibility Card '.layers[1].hd = true'
  0% hidden 25% hidden 100% hidden
  $ visibility Scene/Star/Point '.layers[3] += {st: 30, sr: -2}'
  0% hidden 10% visible 30% hidden 100% hidden

A layer with no keys of its own moves with its parent, even in a precomposition that has no track.

  $ class Arm '.layers[2].ks = {}' | tail -1
  .Arm { animation: Arm 2s linear both; translate: 200px 150px; scale: 120% 80%; transform: translate(-5px, 8px); transform-origin: 0px 0px; }
  $ class 'Scene~2/Star' '.assets[0].layers[0].shapes = [] | .layers += [.layers[3]]' | grep -c '^@keyframes'
  5

What a class cannot hold is refused, on the layer or on one that it moves with.

  $ class Arm '.layers[0].ao = 1'
  ease: 'Arm/visibility': a class cannot move as 'Rig' does: it is auto-oriented along its path
  [2]
  $ for edit in '.ddd = 1' '.ks.ry = {k: 30}' '.ks.p.x = "wiggle(2, 9)"' '.ks.s.k = 50' '.speed = 2' '.parent = 9' '.parent = 1'; do
  >   class Arm ".layers[0] |= ($edit)" 2>&1 | sed 's/.*does: //'
  > done
  it is a 3D layer
  it depends on 'ry', which ease does not apply
  its position is driven by an expression
  its scale is not valid
  it depends on 'speed', which ease does not apply
  its parent is not in the file
  it has too many parents, or is its own parent
  $ class Card '.layers[1].ef = [{ty: 35}]' 2>&1 | sed 's/.*does: //'
  it has a Transform effect
  $ class Scene/Star/Point '.assets[0].layers[0].shapes[0].it |= reverse' 2>&1 | sed 's/.*does: //'
  its last item is not its transform

A whole file's class is that of its first animated layer, and the other layers are missing from it.

  $ jq '.layers |= .[:2]' rig.json | ease export @- -f keyframes
  ease: 1 track would be missing:
    'Card/position' of standard input: it belongs to another layer, and one class plays one
  hint: --partial goes on with the other tracks
  [2]
