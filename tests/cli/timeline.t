Timelines. Keys are sorted; the outer keys hold; of two at one time the later wins.

  $ ease eval '[0.75:4][0.25:2]' 0 0.25 0.5 0.75 1 | xargs
  2 2 3 4 4
  $ ease eval '[0:0][0.5:1][0.5:10][1:20]' 0.25 0.5 0.75 | xargs
  0.5 10 15
  $ ease eval '[0.3:7]' -1 0.3 2 | xargs
  7 7 7

The six letters at a quarter: t, 0, 1-(1-t)³, t³, 3t²-2t³, 3t-6t²+4t³.

  $ for how in L h I o S t; do ease eval "[0:0:$how][1:1]" 0.25; done | xargs
  0.25 0 0.578125 0.015625 0.15625 0.4375

Any curve may lead to the next key, and a key's own value is exact whatever the curve gives.

  $ ease eval '[0:0:QuadIn][0.5:8;css:steps(2)][1:0]O;2' 0.5 1 1.5 2 | xargs
  2 8 4 0
  $ ease eval '[0:5:lol:Instant][1:9]' 0 1e-9 | xargs
  5 9

Loops are half-open, negative time wraps, and rounding moves no time across a boundary.

  $ ease eval '[0:0][1:1]L;2' 1.5 2 -0.5 | xargs
  0.75 0 0.75
  $ ease eval '[0:0][1:1]P;2' 2 2.5 4 -0.5 | xargs
  1 0.75 0 0.25
  $ ease eval '[0:0:H][0.3:1:H]L;1' 2.3 1000000.3 2.2999 | xargs
  1 1 0
  $ ease eval 'steps(100)' 0.29 0.57 0.58 | xargs
  0.29 0.57 0.58

Vectors and colours.

  $ ease eval '[0:(0,10,-2)][1:(4,0,2)]' 0.25
  1 7.5 -1
  $ ease sample '[0:#f00][1:#0,0,1,0]' -n 3
  t,r,g,b,a
  0,1,0,0,1
  0.5,0.5,0,0.5,0.5
  1,0,0,1,0
  $ ease sample '[0:#f00][1:#0000ff80]' -n 2 --hex
  t,color
  0,#ff0000ff
  1,#0000ff80
  $ ease eval '[0:0:BackOut][1:10]' 0.7 --clamp
  10

Half of white's light is 1.055 * 0.5^(1/2.4) - 0.055 in sRGB; half its Oklab lightness is 1/8 of it.

  $ for mix in plain linear oklab; do ease eval '[0:#000][1:#fff]' 0.5 --mix $mix -p 5; done
  0.5 0.5 0.5 1
  0.73536 0.73536 0.73536 1
  0.38857 0.38857 0.38857 1

A file may have a byte order mark, CRLF and spaces between tokens.

  $ printf '\xef\xbb\xbf[ 0 : 0 : s ]\r\n[ 1 : 2 ]\r\np ; 1.5\r\n' >saved.txt
  $ ease info @saved.txt -f json | jq -r .curve
  [0:0:S][1:2:L]P;1.5
  $ ease eval @- 0.75 <saved.txt
  1

Mistakes.

  $ ease eval '[0:0][1:0,5]' 0
  ease: a value cannot have a bare comma
    [0:0][1:0,5]
            ^~~
  hint: write 0.5 for a number, or (0,5) for a vector
  [2]
  $ ease eval '[0:0][1:1]P' 0
  ease: the loop letter needs ';' and the length in seconds after it
    [0:0][1:1]P
              ^
  hint: quote the timeline, or the shell ends the command at ';': '[0:0][1:1]P;1'
  [2]
  $ ease eval '[0:0][1:(1,2)]' 0
  ease: this is a vector of 2, but the first key is a number
    [0:0][1:(1,2)]
            ^~~~~
  [2]
  $ ease eval '[0:0][1.5:1]' 0
  ease: a key's time is from 0 to 1, unless it has a unit
    [0:0][1.5:1]
          ^~~
  hint: write seconds as in [0s:0][2.5s:5], or put the length at the end, as in [0:0][1:5]O;2.5
  [2]
  $ ease eval '[0:0][1:1]L;0' 0
  ease: a loop cannot have length 0
    [0:0][1:1]L;0
              ^~~
  [2]
  $ ease eval '[0:#ff00f]' 0
  ease: a colour is #rgb, #rrggbb, #rrggbbaa, #r,g,b or #r,g,b,a
    [0:#ff00f]
       ^~~~~~
  [2]
  $ printf '[0:0]\n[0.5:1:Smoth]\n[1:0]\n' | ease eval @- 0
  ease: no curve is named 'Smoth'
    line 2: [0.5:1:Smoth]
                   ^~~~~
  hint: did you mean hero:Smooth or apple:smooth?
  [2]
  $ ease eval 'flip([0:0][1:1])' 0
  ease: a timeline cannot stand inside another curve
    flip([0:0][1:1])
         ^
  [2]

A delay needs no loop letter before it.

  $ ease eval '[0s:0][1s:8];delay=1' 0.5 1.5 | xargs
  0 4
