Times from the command line or a stream.

  $ ease eval QuadIn 0.5 250ms 2s
  0.25
  0.0625
  1
  $ printf '\xef\xbb\xbf0.1 0.2\r\n\r\n\t0.3' | ease eval QuadIn -f csv
  t,value
  0.1,0.01
  0.2,0.04
  0.3,0.09
  $ printf '0.5\nsoon\n1\n' | ease eval QuadIn
  0.25
  ease: line 2: 'soon' is not a time such as 0.5, 2s or 250ms
  [2]

Each answer comes before the next question is asked.

  $ coproc ease eval QuadIn
  $ for t in 0.1 0.2; do echo $t >&${COPROC[1]}; read -r -t 60 value <&${COPROC[0]}; echo $value; done
  0.01
  0.04
  $ exec {COPROC[1]}>&-; wait

The inverse is the first touch or crossing: BounceOut lands at 4/11, and a jump crosses.

  $ ease eval QuadIn --inverse 0.25 0 1 | xargs
  0.5 0 1
  $ ease eval BounceOut --inverse 1
  0.363636364
  $ ease eval 'yoyo(SineOut)' --inverse 1 -p 6
  0.5
  $ ease eval 'steps(4)' --inverse 0.3
  0.5
  $ ease eval Linear --inverse 25 --from 100 --to 0 --duration 2 --delay 1
  2.5
  $ ease eval Linear --inverse 0.25 --loop pingpong --start 1
  1.75
  $ ease eval QuadIn --inverse 0.01 2 0.04
  0.1
  
  0.2
  ease: the curve never reaches 2
  [1]

Holds and peaks are found though --from and --to round, and a flat start is not taken for 0.

  $ ease eval '[0:0][.2:.4:H][.8:.4][1:1]' --from 1e6 --to 1000001 --inverse 1000000.4
  0.2
  $ ease eval '[0:0:S][.5:.7:S][1:0]' --from 100 --to 101 --scale 3 --inverse 302.1
  0.5
  $ ease eval 'd3:easePolyIn(20)' --delay 1 --inverse 1e-20 1e-40
  1.1
  1.01

--clamp takes the overshoot out of reach.

  $ ease eval easeOutBack --inverse 1.05 >/dev/null
  $ ease eval easeOutBack --inverse 1.05 --clamp >/dev/null
  ease: the curve never reaches 1.05
  [1]

CIE lightness: 0.05 / 9.033, and (0.66 / 1.16)³.

  $ ease eval Linear 0.05 0.5 1 --gamma cie -p 6 | xargs
  0.005535 0.184187 1
  $ ease eval Linear --gamma cie --inverse 0.005535 0.184187 -p 4 | xargs
  0.05 0.5
  $ ease eval '[0:0][1:255]' 0 --gamma 2 --from 1 --to 0 2>&1 | cut -d, -f2 | cut -c1-40
   so this falling range suits an active-l
   on keys that go beyond 1 here; give key
  1

Times may be written as on a clock.

  $ ease eval Linear 1:00:30 --delay 59:30 --duration 0:02:00.0
  0.5
  $ ease eval Linear 0 --delay 1:75
  ease: --delay must be a time such as 2, 2s, 250ms or 1:05, not '1:75'
  [2]

CSS as it is pasted, and calc(), which is rounded and clamped.

  $ ease eval '--x-y: steps(calc(5 / 2), start);' 0 -p 3; ease eval 'steps(calc(1), jump-none)' 0.6
  0.333
  1
  $ ease diff 'cubic-bezier(calc(-2), calc((1 + 2) * 2 / 3 - 1), clamp(0, 9, .5), max(1, 2))' 0,1,.5,2 --max-error 0 >/dev/null
  $ ease eval 'linear(0 calc(min(50%, 60%) / 2), 1)' 0.625
  0.5
  $ ease eval 'linear(0 calc(1 + 5%), 1)' 0 2>&1 | head -1
  ease: this mixes a number with a percentage
  $ ease eval 'linear(0 calc(5% * 5%), 1)' 0 2>&1 | head -1
  ease: this product or quotient is not a number, a percentage or a value in one unit
  $ ease plot Linear --title '--x: y' -f svg | grep -c '>--x: y<'
  1

The sources' own words.

  $ ease eval 'EaseIn(easeRate=3)' 0.5; ease eval '[0:0:smooth][0.5:1:Hold][1:0]' 0.125 0.75 | xargs
  0.125
  0.15625 1
  $ ease eval '[0:0:Ease Out][1:1]' 0.25
  ease: warning: 'Ease Out' is taken as gd:EaseOut; for HeroEngine's, which starts slow, write O
  0.5
  $ ease sample 'gd:*nen*Out' -n 1 | head -1
  t,gd:ExponentialInOut,gd:ExponentialOut
  $ ease sample EaseIn --rate 1,2.5 -n 2 2>&1 | tail -1
  hint: give each rate a call of its own: ease sample 'EaseIn(1)' 'EaseIn(2.5)' --samples 2
