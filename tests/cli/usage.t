Options and slips. Nothing reaches standard output before a refusal.

  $ ease --version
  ease 1.3.0
  $ ease 2>&1 | tail -1
  ease: a command is needed
  $ cmp <(ease help diff) <(ease diff -h --nonsense)
  $ ease ElasticIn -n 3
  ease: there is no command 'ElasticIn'
  hint: did you mean: ease sample ElasticIn --samples 3
  [2]
  $ ease timeline '[0:0][1:1]L;2'
  ease: there is no command 'timeline'
  hint: did you mean: ease sample '[0:0][1:1]L;2'
  [2]
  $ ease sample ElasticIn 2 50
  ease: a number alone is not a curve
    2
    ^
  hint: did you mean: ease sample ElasticIn --rate 2 -n 50
  [2]
  $ ease smaple Linear
  ease: there is no command 'smaple'
  hint: did you mean: ease sample Linear
  [2]
  $ ease sample Linear --prec 3
  ease: there is no option --prec
  hint: did you mean --precision?
  [2]
  $ ease sample Linear -fps 30
  ease: there is no option -fps
  hint: did you mean --fps?
  [2]
  $ ease sample Linear --speed 3
  ease: --speed does not apply to sample
  hint: it is an option of follow
  [2]
  $ ease sample Linear --type u8
  ease: --type does not apply to the csv format
  hint: for an array, add -f with a language, asm or bin, or -o with a file such as t.h
  [2]
  $ ease sample Linear --mix oklab
  ease: --mix does not apply without colours
  [2]
  $ ease sample Linear --step 1 -n 3
  ease: --samples does not apply together with --step
  [2]
  $ ease sample Linear --start 2
  ease: the end of the motion (1) is earlier than --start (2)
  hint: both are in seconds; give an earlier --start or a later --end
  [2]
  $ ease sample Linear -o curve.png
  ease: sample writes a table, but 'curve.png' would be a picture
  hint: 'ease plot' writes that; or use one of .csv .tsv .json .gp .txt .s .bin .h .js .py .lua .rs .cs .gd .glsl .hlsl .swift .kt .dart, or choose the format with -f
  [2]
  $ ease sample Linear -n
  ease: --samples needs a value
  hint: use --samples COUNT to write this many evenly spaced rows, including both ends (default: 101); with --fps, stretch the motion to this many frames; also spelt --count
  [2]
  $ for number in nan inf 0x10 1e999 0,5 ''; do ease sample Linear --gamma "$number"; done
  ease: --gamma must be a finite number, not 'nan'
  ease: --gamma must be a finite number, not 'inf'
  ease: --gamma must be a finite number, not '0x10'
  ease: --gamma must be a finite number, not '1e999'
  ease: --gamma must be a finite number, not '0,5'
  hint: it takes one number, and decimals take a point, as in 0.5
  ease: --gamma must be a finite number, not ''
  [2]
  $ ease sample @missing.txt
  ease: cannot read 'missing.txt': No such file or directory
  [2]
  $ echo Linear | ease eval @-
  ease: standard input cannot give both a curve and the times
  [2]

A repeated option takes its last value, and a negative time needs no "--".

  $ POSIXLY_CORRECT=1 ease eval Linear -0.25 --loop once -.5 -1e-1 --loop loop | xargs
  0.75 0.5 0.9

Errors are coloured only on a terminal, and never with NO_COLOR.

  $ on-terminal 'ease eval nope' | grep -c $'\e'
  3
  $ on-terminal 'NO_COLOR=1 ease eval nope; NO_COLOR=1 ease plot Linear' | grep -c $'\e'
  0
  [1]

On a terminal, list shows shapes.

  $ on-terminal 'ease list gd' | cmp - <(ease list -l gd)
