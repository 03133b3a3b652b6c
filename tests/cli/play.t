play prints what sample would. tests/unit/schedule.c tests the timing, on a clock of its own.

  $ cmp <(ease play BackOut --duration 0.1) <(ease sample BackOut --duration 0.1 --fps 60 -f plain)
  $ ease play 'steps(2)' --duration 0.1 --changes | xargs
  0 0.5 1
  $ ease play Linear --loop loop --duration 0.02 --fps 100 | head -5 | xargs
  0 0.5 0 0.5 0

It cannot end before its time.

  $ began=$(date +%s%N); ease play Linear --duration 0.3 >/dev/null; echo $(($(date +%s%N) - began >= 300000000))
  1

A command gets the line, or its components, and no shell or standard input. The last frame always runs.

  $ play() { ease play Linear --duration 0.05 --to 3,4 -- "$@" | tail -1; }
  $ play printf '<%s><%s>\n'
  <3><4>
  $ play printf '<%s>\n' '{}; {2}/{1} $HOME {x}'
  <3 4; 4/3 $HOME {x}>
  $ echo secret | ease play Linear --duration 0 -- sh -c 'cat; echo $0'
  1
  $ ease play Linear --duration 0.05 --from '#000' --to '#f80' --hex -- echo | tail -1
  #ff8800

Frames that come due behind a slow command are dropped.

  $ ease play Linear --duration 0.1 --fps 100 -- sh -c 'sleep 0.2; echo $0' | xargs
  0 1

  $ ease play Linear -- false
  ease: 'false' ended with status 1, at the value 0
  [3]
  $ ease play Linear -- ./no-such-program
  ease: cannot run './no-such-program': No such file or directory
  [3]
  $ ease play Linear -- echo {2}
  ease: {2} in '{2}' is not a component; they run from {1} to {1}
  [2]
