Keys in seconds. The length is the last key's time, or a longer one; the text keeps the seconds.

  $ ease sample '[0:0][1500ms:3][4s:-2]' --step 1 -f plain | xargs
  0 2 2 0 -2
  $ ease info '[1s:4][0s:0]l;3' --interp auto -f json | jq -c '[.curve, .duration, .loop]'
  ["[0s:0:auto][1s:4:auto]L;3",3,"loop"]
  $ for text in '[0s:0][2s:4]O;1' '[0s:0][0.5:1][2s:4]' '[0.5:0][2s:4]' '[-1s:0]' '[2min:0]' '[0s:0][1s:1];2'; do ease eval "$text" 0; done
  ease: this length ends before the last key, at 2 s
    [0s:0][2s:4]O;1
                  ^
  hint: leave the length out; --duration makes a timeline quicker, and --end cuts it short
  ease: this time has no unit, but others have
    [0s:0][0.5:1][2s:4]
           ^~~
  hint: give every time a unit, as in [0s:0][0.5s:1]; or give none, and they are fractions of the length
  ease: this time has no unit, but others have
    [0.5:0][2s:4]
     ^~~
  hint: give every time a unit, as in [0s:0][0.5s:1]; or give none, and they are fractions of the length
  ease: a key's time cannot be negative
    [-1s:0]
     ^~~
  hint: start the keys at 0s; --start can look at earlier times
  ease: expected the time of a key, not '2min'
    [2min:0]
     ^~~~
  hint: a key is [time:value:interpolation], and its time is like 0.5, 2s or 250ms
  ease: expected a key, or an ending such as O;1, not '2'
    [0s:0][1s:1];2
                 ^
  [2]

Keys (0,0), (0.2,3), (1,4) have slopes 0, 3.75, 0 in auto; 16.375, 12.25, -4.25 in natural; and 17.75,
25/9, 0 in pchip. Halfway between the last two, the value is 3.5 + (m - m') / 10.

  $ for rule in auto natural pchip; do ease eval '[0:0][0.2:3][1:4]' --interp $rule 0.6 -p 6; done | xargs
  3.875 5.15 3.777778

A run ends where the rule changes or two keys share a time. Only the timeline's own L makes it periodic.

  $ ease eval '[0s:0:auto][1s:2:L][2s:4:auto][3s:8][3s:0][4s:4]' --interp auto 0.25 2.5 3.5 | xargs
  0.3125 6 2
  $ loop='[0s:0][1s:1][3s:-1][4s:0]'
  $ ease eval "${loop}L" --interp natural 0.5; ease eval "${loop}L;5" --interp auto 0.5; ease eval "$loop" --loop loop --interp auto 0.5
  0.6875
  0.5
  0.5

Slopes move a value between equal keys: 5 + 4t - 2t². They are per unit of key time as written.

  $ ease eval '[0s:5:hermite(4, -4)][2s:5]' 0.5 1; ease eval '[0:5:hermite(arrive=-4, leave=4)][1:5]O;2' 1
  6.5
  7
  6
  $ ease diff ease-in-out '[0s:0:hermite(0, 0, 0.42, 0.42)][1s:1]' --max-error 1e-12 >/dev/null
  $ ease eval '[0s:0:hermite(8, -8, 1/2, 1/2)][1s:0]' 0.5; ease eval '[0s:(0,0):hermite((1,0), 0)][1s:(0,1)]' 0.5
  3
  0.125 0.5

The default bound follows the motion, and --clamp the keys.

  $ ease export '[0s:5:hermite(4000, -4000)][2s:5]' -f timeline -v 2>&1 >/dev/null | awk '{ print ($3 + 0 > 1 && $3 + 0 <= 4) }'
  1
  $ ease eval '[0s:5:hermite(4, -4)][2s:5]' 1 --clamp
  5

  $ for words in 'auto' '[0s:0:hermite(1)][1s:1]' '[0s:0:hermite((1,2),0)][1s:1]' '[0s:0:hermite(1,1,2)][1s:1]' \
  >   '[0:#f00:auto][1:#00f] --mix oklab' 'QuadIn --interp smoth' '[0:0:S][1:1] --interp auto'; do (set -f; ease eval $words 1 2>&1 | head -1); done
  ease: 'auto' joins the keys of a timeline, and is not a curve by itself
  ease: hermite needs its arrive
  ease: each slope is a vector of 2, but each key is a number
  ease: leave_weight must be from 0 to 1
  ease: --mix oklab does not apply to a spline, which moves each channel by itself
  ease: --interp: no curve is named 'smoth'
  ease: warning: --interp changed nothing, as it only replaces the linear interpolation of a table's rows, and of keys that name none

A table is a timeline in seconds. The time goes by its heading; a frame column is left out.

  $ printf 'Shot 4\nframe;x;Time (ms);y\n0;0;0;10\n48;4;2000;30,5\n' >keys.csv
  $ ease info @keys.csv --interp pchip -f json 2>/dev/null | jq -r .curve
  [0s:(0,10):pchip][2s:(4,30.5):pchip]O;2
  $ ease sample '@keys.csv#x' '@keys.csv#Y' -n 3 2>/dev/null | xargs
  t,x,Y 0,0,10 1,2,20.25 2,4,30.5

ease reads back its own tables, of every type.

  $ for ends in '--to 2' '--to 1,2,3,4,5' '--from #f00 --to #00f8' '--from #f00 --to #00f8 --hex'; do for format in csv tsv json; do
  >   ease sample Linear -n 2 --fps 1 $ends -f $format | ease eval @- 0.5 -p 2
  > done; done | uniq -c | xargs -L1
  3 1
  3 0.5 1 1.5 2 2.5
  6 0.5 0 0.5 0.77
  $ ease sample BackOut --from '#000' --to '#fff' -o over.csv; ease info @over.csv -f json | jq -r .curve
  @over.csv

Curve text comes first, and keeps its own errors. It may have comments.

  $ printf '# the door\n[0s:#000]\n  # opens\n[2s:\n# 1,1,1]\n' | ease eval @- 1; echo 0.4,0,0.2,1 | ease eval @- 0.3
  0.5 0.5 0.5 1
  0.367295708
  $ for text in 'spring(1,\n2,x)' '[0:0]\n[1:x]' 'Quadd' 't,x\n0,1\n2,3\n1,5' 't,x\n-1,1' 'frame,x\n0,1\n1,2' '0,1,2\n1,2,3' 't,x\n0,1\n1,oops'; do
  >   printf "$text" | ease eval @- 0 2>&1 | head -1; done
  ease: expected a number for mass, not 'x'
  ease: expected a number, not 'x'
  ease: no curve is named 'Quadd'
  ease: line 4: the time falls from 2 to 1
  ease: line 2: the time -1 is negative
  ease: the table counts frames, and has no column of times; give their rate with --fps
  ease: the table has 3 columns, and no header to say which is the time
  ease: line 3, column 2: 'oops' is not a number
  $ printf 't,value\n1766700000,0\n1766700001,10\n1766700002,40\n' >log.csv
  $ ease sample @log.csv -n 1 -f plain; ease sample @log.csv --start 1766700000 -n 5 -f plain | xargs
  ease: warning: the table's times begin long after 0, so nearly all of the output is its first value; to see only its rows, add --start 1766700000, or --delay -1766700000
  0
  0 5 10 25 40

@keyframes keep each key's place and own easing. tests/consumers has Chromium play them.

  $ ease export '[0s:(0,0,7):ease-out][0.6s:(320,40,8):H][0.8s:(300,0,9):S][1s:(0,0,0)]P' --delay 2 -f keyframes --name slide --property 'translate: {1}px {2}px;'
  @keyframes slide {
    0% { translate: 0px 0px; animation-timing-function: ease-out; }
    60% { translate: 320px 40px; animation-timing-function: step-end; }
    80% { translate: 300px 0px; animation-timing-function: cubic-bezier(0.3333, 0, 0.6667, 1); }
    100% { translate: 0px 0px; }
  }
  .slide { animation: slide 1s linear 2s infinite alternate both; }
  $ for words in '--to 1,2' '--name both' '--name a{b' '--property left' '--property a:{2}'; do ease export QuadIn -f keyframes $words 2>&1 | head -1; done
  ease: a vector needs --property, to say where its components go
  ease: --name 'both' is a keyword in CSS's animation property
  ease: --name 'a{b' is not a CSS identifier
  ease: --property must be a declaration with {}, {1} or {NAME} in it, not 'left'
  ease: {2} in '{2}' is not a component; they run from {1} to {1}
  $ ease export '[0:0:ease-out][.6:320][1:300]' >/dev/null
  ease: warning: this curve runs from 0 to 300, and an easing from 0 to 1; for its values and times, use -f keyframes

A value that is 0 but for rounding error is printed as 0.

  $ ease export '[0s:(0,0)][1s:(300,40)][1.5s:(100,200)][3s:(0,0)]L' --interp natural -f keyframes --property 'translate: {1}px {2}px' | grep 100%
    100% { translate: 0px 0px; }

Tracks in one declaration share an easing only if it is the very same. These step at halves and at thirds.

  $ printf 'x = [0s:0:steps(2)][1s:6]\ny = [0s:0:steps(3)][1s:6]\n' >stairs.ease
  $ ease export @stairs.ease -f keyframes --property 'translate: {x}px {y}px' | grep -o '[0-9]px [0-9]px' | paste -sd,
  0px 0px,0px 2px,3px 2px,3px 4px,6px 6px

A browser rests before a step while it waits, and after it has run backwards. So a stylesheet's steps
that get a delay, or lose their loop, are written as they then play.

  $ echo '@keyframes a { from { left: 0px } to { left: 40px } } a { animation: a 1s steps(4, start) both }' >steps.css
  $ ease eval @steps.css --delay 0.5 0.25; ease export @steps.css --delay 0.5 -f keyframes | ease eval @- 0.25
  10
  10
  $ sed 's/both/infinite reverse both/' steps.css >back.css
  $ ease eval @back.css --loop once 2; ease export @back.css --loop once -f keyframes | ease eval @- 2
  10
  10
  $ ease export @back.css --duration 2 -f keyframes | grep -c 'steps(4'
  1
