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
