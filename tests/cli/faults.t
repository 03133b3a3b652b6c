A full disk is status 3 in every command.

  $ ease sample Linear >/dev/full
  ease: cannot write standard output: No space left on device
  [3]
  $ ease sample BackOut >track.csv
  $ for words in 'eval Linear 0' 'plot Linear' list 'info Linear' 'check Linear' 'diff Linear QuadIn' \
  >   'follow Linear track.csv' 'play Linear' 'export Linear' 'fit track.csv' --help --version; do
  >   ease $words >/dev/full 2>/dev/null; echo $?
  > done | uniq -c | xargs
  12 3

A closed pipe ends it quietly by SIGPIPE, even if the parent ignores that.

  $ (trap '' PIPE; ease sample Linear -n 1e9 | head -1; echo ${PIPESTATUS[0]})
  t,value
  141

A failure leaves the old file, and nothing else.

  $ mkdir safe && cd safe && echo old >out.csv
  $ (ulimit -f 100; ease sample Linear -n 1e6 -o out.csv)
  ease: cannot write 'out.csv': File too large
  [3]
  $ ease sample Linear --to 1e308 --scale 10 -o out.csv
  ease: the value at t = 0.18 is not finite
  [2]
  $ ease sample Nonsense -o out.csv 2>/dev/null
  [2]
  $ ls -A; cat out.csv
  out.csv
  old

So does a signal, sent once the temporary file is there. eval waits on an open pipe meanwhile.

  $ mkfifo ../times && exec 3<>../times
  $ for signal in INT TERM HUP; do
  >   env --default-signal ease eval Linear -o out.csv <&3 &
  >   until [ "$(ls -A | wc -l)" = 2 ]; do sleep 0.01; done
  >   kill -$signal $!; wait $!; kill -l $?
  > done 2>/dev/null | xargs
  INT TERM HUP
  $ ls -A; cat out.csv
  out.csv
  old

A file is replaced through a symlink, and keeps its mode. What is not a file is written to directly.

  $ chmod 640 out.csv && ln -s out.csv link.txt && ln -s new.txt dangling.txt
  $ ease eval Linear 0.5 -o link.txt && ease eval Linear 1 -o dangling.txt
  $ stat -c '%A %n' link.txt out.csv; cat out.csv new.txt
  lrwxrwxrwx link.txt
  -rw-r----- out.csv
  0.5
  1
  $ ease eval Linear 0.25 -o ../times && head -1 <&3
  0.25

The new file is made beside the old, and gets the mode that the umask leaves.

  $ mkdir deep && (umask 027; ease eval Linear 0 -o deep/a.txt; stat -c %a deep/a.txt; rm deep/a.txt)
  640
  $ ease eval Linear -o deep/b.txt <&3 &
  $ for try in $(seq 1000); do [ -z "$(ls -A deep)" ] || break; sleep 0.01; done; ls -A deep | cut -c1-6; kill $!; wait
  .ease-

A descriptor's name is written where it stands, by whatever link it is reached.

  $ echo keep >log; ln -s /dev/fd/5 five
  $ for name in /dev/stderr /dev/fd/5 /proc/self/fd/5 five; do ease eval Linear 1 -o $name 2>>log 5>>log; done; xargs <log
  keep 1 1 1 1

A closed standard input is an error, and not an empty one.

  $ ease eval Linear -o log <&-; head -1 log
  ease: cannot read standard input: Bad file descriptor
  keep

A read-only folder or file is refused.

  $ mkdir locked && chmod a-w locked out.csv
  $ unprivileged ease sample Linear -o locked/out.csv
  ease: cannot write 'locked/out.csv': Permission denied
  [3]
  $ unprivileged ease sample Linear -o out.csv
  ease: cannot write 'out.csv': Permission denied
  [3]
  $ ease sample Linear -o locked
  ease: cannot write 'locked': Is a directory
  [3]
  $ ease sample Linear -o missing/out.csv
  ease: cannot write 'missing/out.csv': No such file or directory
  [3]

A decimal-comma locale changes nothing, in ease or in its plots.

  $ localedef -i de_DE -f UTF-8 "$PWD/de_DE.UTF-8"
  $ in_german() { env LOCPATH="$PWD" LC_ALL=de_DE.UTF-8 "$@"; }
  $ in_german printf '%.1f\n' 1
  1,0
  $ for words in 'sample EaseIn(1.5) --to 2.5' 'check BackIn -f json' 'plot QuadIn -f svg' 'export QuadIn'; do
  >   cmp <(ease $words) <(in_german ease $words)
  > done

A long run to a file shows progress on a terminal, and erases it. A slow reader makes it long.

  $ mkfifo slow
  $ on-terminal '(exec <slow; sleep 1.2; cat >/dev/null) & ease sample Linear -n 1e6 -o slow' >shown
  $ grep -cE $'ease: [0-9]+% of 1000000 rows.*\r\e\\[K$' shown
  1
  $ on-terminal 'ease sample Linear -n 10 -o quick.csv' | wc -c
  0
