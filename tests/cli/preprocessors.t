ease does not run Sass or Less. A track is refused if something that only they can expand could
change it, and the other tracks are read. A refused track is shown here with a "!".

  $ names() { echo "$1" >a.scss; ease list @a.scss -f json | jq -r '.[] | .name + if .refused then "!" else "" end' | paste -sd,; }
  $ k='@keyframes k { from { opacity: 0 } to { opacity: 1 } }'

Anything of the kind within @keyframes refuses all of it, even if no key is left to be seen.

  $ for inside in '#{$mid} { opacity: 1 }' '50% { @include grow }' '50% { .grow(); }' '50% { #{$name}: 1 }' '$x: 1;'; do names "@keyframes k { to { opacity: 0 } $inside }"; done | uniq -c | xargs
  5 k/opacity!
  $ names '@keyframes k { @for $i from 1 through 3 { #{$i * 25%} { top: 0 } } }'; ease eval @a.scss 0
  k/keyframes!
  ease: a.scss: cannot read 'k/keyframes': it depends on '@for $i from 1 through 3', which only a CSS preprocessor can expand
  hint: compile the file first, as in: sass motion.scss | ease list @-
  [2]

A mixin that the file defines matters only if it sets something that the track needs, and that no
later declaration overrides. It stands in the cascade where it is included.

  $ mixins='@mixin pad { padding: 0 } @mixin slow { transition-duration: 9s } @mixin both { @include pad; @include slow }'
  $ names "$mixins .a { transition: top 1s; @include pad } .b { transition: top 1s; @include both } .c { @include slow; transition: top 1s }"
  .a/top,.b/transition!,.c/top
  $ names '@mixin hover { &:hover { @content } } @mixin calm { @media (prefers-reduced-motion) { @content } }
  >   .a { transition: top 1s; @include calm { transition: none } @include hover { transition: left 1s } }'
  .a/top,.a:hover/transition!
  $ names '@mixin set($t) { $local: 1s; --soft: ease-in } :root { @include set(1s) } @mixin again { @include again } .a { @include again }'
  soft!

A mixin from another file may set anything, unless it only wraps a block. One whose name or arguments
suggest motion is listed itself.

  $ names '.a { transition: top 1s; @include x } .b { @include x; transition: top 1s } .c { transition: top 1s; @include wide { color: red } }'
  .a/transition!,.b/top,.c/top
  $ names '.a { @include transition(top) } .b { @include x(1s) } .c { @include x(1px) } @include keyframes(fade) { to { top: 0 } }'
  .a/@include transition(top)!,.b/@include x(1s)!,@include keyframes(fade)!
  $ names '@mixin frames($name) { @keyframes #{$name} { @content } } @include frames(fade) { to { top: 0 } }'
  @include frames(fade)!

@extend leaves the extended rule at its own place in the cascade. Less may define a mixin later.

  $ names "$k %slow { animation-delay: 3s } .a { animation: k 1s; @extend %slow }"; names "$k .a { @extend %slow; animation: k 1s } %slow { animation-delay: 3s }"
  k/opacity
  k/opacity!
  $ names "$k .a { animation: k 1s; .fast(); } .fast() { animation-duration: 0.1s; transition: top 1s }"
  .a/transition!,k/opacity!

Loops and nested properties are refused too, and so is an animation that only they may play.

  $ names '.a { transition: top 1s { delay: 2s } } .b { transition: top 1s; font: { size: 1em } } @each $n in a, b { .x { transition: top 1s } }'
  .a/transition!,.b/top,.x/transition!
  $ for rule in '.a { animation: { name: k; duration: 2s } }' '@each $n in j, k { .a { animation: $n 1s } }' '.a { @include play(k) }'; do names "$k $rule"; done | uniq -c | xargs
  3 k/opacity!

A variable from another file gets the same hint.

  $ echo '.a { transition: top $slow }' | ease eval @- 0 2>&1 | tail -1
  hint: compile the file first, as in: sass motion.scss | ease list @-
