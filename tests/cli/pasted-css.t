Pasted CSS is read as a stylesheet's rule is, so the two give the same values.

  $ both() {
  >   ease eval "$1" --timed $2 -p 3 | xargs
  >   echo "@keyframes k { from { top: 0 } to { top: 1px } } a { $1 }" >a.css
  >   ease eval "@a.css#$3/top" $2 -p 3 2>/dev/null | xargs
  > }
  $ both 'animation: k 1s linear(0, 0.8, 1); animation-direction: reverse' 0.25 k | uniq
  0.9
  $ both 'animation: k 1s linear -0.25s; animation-iteration-count: 1.5; animation-duration: fast' '0 1 2' k | uniq
  0.25 0.25 0.5
  $ both '--t: 1s; transition: top calc(2 * var(--t)) ease-in; transition-timing-function: linear' 0.5 a | uniq
  0.25
  $ both 'transition: top 1s step-start 1s' '0.5 1.5' a | uniq
  0 1

A rule or a bare value may be pasted too, and the easing may be one that CSS lacks.

  $ for text in '.a, .b { animation-timing-function: linear } .a { animation-name: k; animation-duration: 2s }' '"top 2s linear"' 'transition: top 2s QuadIn'; do ease eval "$text" 1 --timed; done | xargs
  0.5 0.5 0.25

With --timed, what would change the times is refused.

  $ ease eval 'animation: k 1s linear; animation-timeline: scroll()' 0.5 --timed
  ease: the curve's times cannot be read: it has animation-timeline, which ease does not apply
  [2]

A variable with no fallback is named as the cause, even if it begins as Tailwind's do.

  $ ease eval 'transition: top 1s var(--ease-3)' 0 2>&1 | head -n 1
  ease: the easing is a CSS variable, which no CSS in this text sets

Nor is another property's variable said to have a fallback.

  $ ease eval '{ color: "var(--accent)", easing: "ease-in" }' 0.5 -p 3
  0.315
