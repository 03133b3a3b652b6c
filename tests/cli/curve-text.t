Curve text, formulas, paths and pasted code are all read from the tokens of one lexer.

What stands around a curve does not change it. The cubic ease-out is 1 - 0.5^3 at a half.

  $ for text in easeOutCubic 'easeOutCubic,' 'easeOutCubic // soft' 'easeOutCubic /* soft */' '# soft
  > easeOutCubic'; do ease eval "$text" 0.5; done | xargs
  0.875 0.875 0.875 0.875 0.875

A critically damped spring with a frequency of 10 is at 1 - 2/e after 0.1 s.

  $ ease eval 'animate(x, 100, { type: "spring", stiffness: 100, damping: 20 })' 0.1 -p 3
  0.264

Block comments nest in Kotlin and Swift, but not in C or JavaScript. Pasted text has no extension, so
there they nest only if a comment would otherwise be closed that is not open.

  $ printf 'val a = LinearEasing\n/* old /* soft */ val b = EaseInCubic */\nval c = EaseOutCubic\n' >M.kt
  $ printf 'const easeA = [0.4, 0, 1, 1];\n/* src/*.js */\nconst easeB = [0.2, 0, 0, 1];\nconst r = /, */;\n' >m.js
  $ ease list @M.kt @m.js | xargs
  @M.kt#a @M.kt#c @m.js#easeA @m.js#easeB
  $ ease eval 'curve: /* a /* b */ Curves.bounceIn */ Curves.linear' 0.3; ease eval 'curve: /* a /* b */ Curves.linear' 0.3
  0.3
  0.3

A formula and a path have tokens of their own, wherever they stand: t-1 is no name, and .5.5 is two
numbers. The comments within them are those of the text around them.

  $ for text in 'formula(t-1--1)' 'ease = formula(t-1--1);' 'ease = formula(t // half
  >   *1f)' 'M0,0L.5.5 1 1' 'ease: "M0,0L.5.5 1 1",' 'path("M0 0l.5.5,.5.5")' '[0:0:M0,0L1,1][1:1]'; do
  >   ease eval "$text" 0.25
  > done | uniq -c | xargs
  7 0.25
  $ ease eval 'flip(formula(t,^3))' 0; ease eval 'formula(t#)' 0
  ease: expected an operator or ')', not ','
    flip(formula(t,^3))
                  ^
  ease: expected an operator or ')', not '#'
    formula(t#)
             ^
  [2]

In calc(), a sign that touches a number may be an operator.

  $ for text in 'calc(6 - 2)' 'calc(6 -2)' 'calc(6-2)' 'calc(6-min(2, 3))' 'clamp(4, 1, 9)' 'max(1, 8s / 2000ms)'; do
  >   ease eval "steps($text)" 0.3
  > done | uniq -c | xargs
  6 0.25

A long text is lexed in batches, which end anywhere in a path, and between the keys of a timeline.

  $ awk 'BEGIN { printf "M0,0"; for (i = 1; i <= 2000; i++) printf " L%s,%s", i / 2000, i / 1000; print ";" }' | ease eval @- 0.9
  1.8
  $ for keys in 255 256 257 512; do
  >   awk -v n=$keys 'BEGIN { for (i = 0; i < n; i++) printf "[%ds:%d]", i, i; print "L;1000;delay=1" }' | ease eval @- 1101
  > done | xargs
  100 100 100 100

An idiom's template takes the user's own tokens, so the caret points at them. If the fault is in what
the template made, it points at all that the idiom matched.

  $ ease eval 'd3.easeElastic.period(0.4).amplitude(big)' 0; ease eval 'x = ease8InQuod(t);' 0
  ease: expected a number for amplitude, not 'big'
    d3.easeElastic.period(0.4).amplitude(big)
                                         ^~~
  hint: write d3:easeElasticOut(amplitude=1, period=0.3)
  ease: fastled has no curve named 'ease8InQuod'
    x = ease8InQuod(t);
        ^~~~~~~~~~~~~~
  hint: * (glob)
  [2]

A key's time that begins with + counts from the key before it in the text, and sums are decimal.

  $ ease eval '[0s:0:H][+0.1s:1:H][+200ms:2:H][2s:3][1s:4:H][+0.5s:5:H]' 0.29 0.3 1.49 1.5 | xargs
  1 2 4 5
  $ ease eval '[+0.5:0][+0.25:8]' 0.625; ease eval '[0.5:0][+0.75:8]' 0 2>&1 | head -1
  4
  ease: a key's time is from 0 to 1, unless it has a unit

An ending may give a number of passes and a delay, in a sheet too.

  $ ease eval '[0s:0][2s:8]L;passes=1.5;delay=1' 0.5 2 3.5 9 | xargs
  0 4 2 4
  $ printf 'a = [0:0][1:8]P;2;delay=-500ms;passes=2\nb = QuadIn\n' >s.ease; ease eval @s.ease#a 0 2 9 | xargs
  2 6 0
  $ for ending in 'O;1;passes=2' 'L;1;passes=0' 'L;1;delay=1;delay=2' 'L;1;speed=2' 'L;passes=2'; do
  >   ease eval "[0:0][1:1]$ending" 0 2>&1 | head -1
  > done
  ease: passes needs the letter L or P, since O plays once
  ease: passes must be above 0
  ease: this is given twice
  ease: expected passes= or delay=, not 'speed'
  ease: the loop letter needs ';' and the length in seconds after it

A constant is searched once, however often it is named, and keeps all the easings that it holds. A
word in a string is not the name of a constant.

  $ { echo 'val a0 = LinearEasing'; for i in $(seq 25); do echo "val a$i = f(a$((i - 1)), a$((i - 1)))"; done; } >chain.kt
  $ ease eval @chain.kt#a25 0.3
  ease: chain.kt: cannot read 'a25': line 26: the curve's times cannot be read: 'f' is neither applied nor known to be harmless
  [2]
  $ printf 'val both = f(EaseInCubic, EaseOutCubic)\nval again = g(both, both)\nval one = LinearEasing\n' >two.kt
  $ ease eval @two.kt#again 0.3 2>&1 | head -1
  ease: two.kt*: this holds more than one easing: EaseInCubic, EaseOutCubic (glob)
  $ printf '// dialect: motion\nconst linear = "circIn";\nconst b = "linear";\n' >m.js; ease eval @m.js#b 0.3
  0.3

Path data in lines is not taken for a table, however long it is. Each of these 2048 strokes is a
smoothstep, so the value a quarter of the way through the first is 5/32.

  $ { echo 'M 0 0'; for i in $(seq 2048); do
  >   echo 'c 0.000162760416666667 0 0.000325520833333333 1 0.00048828125 1'; done; } >long.txt
  $ ease eval @long.txt 0.0001220703125 -p 5
  0.15625
