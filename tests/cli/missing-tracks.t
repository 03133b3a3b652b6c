A track that cannot be read is an error, which lists every such track of every file.

  $ printf 'a = QuadIn\nb = QuadInn\nc = Linear\n' >s.ease; printf 'd = steps(3\ne = QuadOut\n' >t.ease
  $ ease sample @s.ease @t.ease -n 2
  ease: 2 tracks would be missing:
    'b' of s.ease: line 2: no curve is named 'QuadInn'; did you mean * (glob)
    'd' of t.ease: line 1: this '(' is never closed
  hint: --partial goes on with the other tracks
  [2]

Each command that gives a result writes nothing then, and with --partial gives one warning.

  $ for command in 'sample @s.ease' 'eval @t.ease 0' 'play @t.ease --duration 0.01' 'check @s.ease' 'export @s.ease' 'diff @s.ease' 'info @t.ease'; do
  >   ease $command >out 2>/dev/null; echo -n "$? $(wc -c <out), "
  >   ease $command --partial >out 2>err; echo "$? $(test -s out && echo written) $(grep -c warning err)"
  > done | uniq -c | xargs
  7 2 0, 0 written 1
  $ ease sample @s.ease @t.ease -n 2 --partial 2>err; sed 's/; did you[^)]*//' err
  t,a,c,e
  0,0,0,0
  1,1,1,1
  ease: warning: 2 tracks are left out: 'b' of s.ease (line 2: no curve is named 'QuadInn'); 'd' of t.ease (line 1: this '(' is never closed)

Only the tracks that are asked for count, and --partial is accepted when nothing needs it.

  $ ease eval @s.ease#a 0.5; ease eval QuadIn 0.5 --partial
  0.25
  0.25

--partial cannot go on when no track is left.

  $ printf 'a = steps(3\nb = [0:0\n' | ease sample @- --partial
  ease: 2 tracks would be missing:
    'a' of standard input: line 1: this '(' is never closed
    'b' of standard input: line 2: this '[' is never closed
  [2]

`list` and `plot` show what they can and name the rest. The JSON and the long form need no warning.

  $ ease list @t.ease
  ease: warning: 1 track is left out: 'd' of t.ease (line 1: this '(' is never closed)
  @t.ease#e
  $ ease list @t.ease -f json | jq -c 'map(.refused)'; ease list -l @t.ease | grep -c refused
  ["line 1: this '(' is never closed",null]
  1
  $ ease plot @t.ease -o t.svg && test -s t.svg
  ease: warning: 1 track is left out: 'd' of t.ease (line 1: this '(' is never closed)

A file of very many unknown names is refused whole.

  $ seq 1001 | sed 's/.*/c& = Bogus&/' | ease list @-
  ease: standard input: line 1001: over the limit of 1000 curves that cannot be read, such as this: no curve is named 'Bogus1001'
  [2]

A run that fails for another reason does not warn that it went on without a track.

  $ printf 'a = QuadIn\nb = Bogus\n' >u.ease; ease sample @u.ease Unknown 2>&1 | grep '^ease:'
  ease: no curve is named 'Unknown'
