One table detects a file's format, and `list -l` names it as --input-format does.

  $ format() { printf -- "$1" | ease list -l @- | sed -n '1s/^standard input: \([a-z]*\),.*/\1/p'; }
  $ for file in motion.ease Motion.kt page.css tokens.json ball.json arm.gltf door.anim lift.tscn; do
  >   ease list -l "@$FILES/$file" | sed -n '1s/.*: \([a-z]*\),.*/\1/p'
  > done | xargs
  sheet source css tokens lottie gltf unity godot
  $ ease export QuadIn -f json | ease list -l @- | head -1
  standard input: keys, 1 track

Text with no name in it is a curve, even if it is laid out like rows, or like JSON.

  $ for text in 'QuadIn' '# a note\n[0:0]\n[1:4]' '0.4, 0,\n0.2, 1' '[\n0.4,\n0,\n0.2,\n1\n]' 'M0,0\nC0.4,0 0.2,1\n1,1' \
  >   '300ms ease-out' 'stiffness: 100, damping: 10' '{"stiffness": 100, "damping": 10}' \
  >   'transition: top 1s ease,\n left 2s ease;' 'duration = 300\neasing = QuadIn'; do format "$text\n"; done | uniq -c | xargs
  10 curve

A table is one whatever its titles say, and whatever easings its cells name.

  $ for text in 't,x\n0,1' '0,5' 'rate = 100\ngain = 2\nt,x\n0,0\n1,1' 'name t x\na 0 1\nb 1 2' 'id,t,x\nA:1,0,1\nA:2,1,2' \
  >   't,x,ease\n0,0,easeOutCubic' '[{"t":0,"x":1,"ease":"QuadIn"}]'; do format "$text\n"; done | uniq -c | xargs
  7 table

No single word in a name makes a sheet into source code.

  $ for text in 'from left = ease\nto right = ease' 'let go = ease\nintro = linear' 'let go = 1s ease' 'final bounce = ease' \
  >   'import done = ease' 'duration = 1s ease\neasing = linear' 'a.x = ease\na.y = ease' 'a =\n  0.4, 0, 0.2, 1\nb = steps(2)'
  > do format "$text\n"; done | uniq -c | xargs
  8 sheet
  $ for text in 'val a = LinearEasing' 'val a: Easing = LinearEasing' 'Ease a = Ease.InQuad;' 'import x\nA = "ease-in"\nB = "ease-out"' \
  >   'const a = "ease-in"\nmodule.exports = { a }'; do format "$text\n"; done | uniq -c | xargs
  5 source

--input-format overrules a guess, but not a format's own signature.

  $ echo 'let go = ease-in' >go.txt; ease list @go.txt; ease list @go.txt --input-format sheet
  @go.txt#go
  @go.txt#let go
  $ printf '0,0,\n1,1\n' >two.txt; ease list -l @two.txt | head -1; ease list -l @two.txt --input-format table | head -1
  two.txt: curve, 1 track
  two.txt: table, 1 track
  $ echo 'enter = 2s QuadIn' >one.ease; ease eval @one.ease 0.5 --input-format curve
  0.25
  $ ease list @two.txt --input-format lottie
  ease: two.txt: its content is not in the format 'lottie'
  hint: without --input-format, 'ease list -l' says what it is
  [2]
  $ ease eval QuadIn 0 --input-format sheet
  ease: --input-format does not apply without a @FILE
  [2]

A file of curve text has no named track, and is listed as itself.

  $ echo QuadIn >curve.txt; ease list @curve.txt; ease eval @curve.txt#a 0
  @curve.txt
  ease: curve.txt is curve text, which has no track 'a'
  [2]

A file that cannot be read as it is says what it is.

  $ for start in 'PK\3\4' '\x1f\x8b' 'RSRC\0' 'UnityFS\0' 'version https://git-lfs.github.com/spec/v1\n' '# nothing\n' 't,x\n' \
  >   '\0\0\0\0\0\0\0\0\0\0\0\x16%12s'; do
  >   printf "$start" | ease list @- 2>&1 | head -1; done
  ease: standard input is compressed
  ease: standard input is compressed
  ease: standard input is a binary Godot resource
  ease: standard input is a Unity asset bundle
  ease: standard input is a Git LFS pointer
  ease: standard input has only comments
  ease: the table has no rows of numbers
  ease: standard input is a binary Unity asset

A logger's rows may have times of day and end in a comma.

  $ printf 'time,x,\n12:00:01,1,\n12:00:03,3,\n' | ease eval @- 12:00:02 2>/dev/null
  2
