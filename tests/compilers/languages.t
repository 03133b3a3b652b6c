Swift, Kotlin and Dart run their export of every curve in the catalogue, and of harder ones, without
a warning, and agree with `ease eval`.

  $ { ease list; hard-curves; echo 'QuadIn --to 1,2,3,4,5'; } >curves
  $ for language in swift kotlin 'kotlin --type double' dart; do run-exports $language <curves; done | uniq -c | xargs -L1
  4 all agree

So does a module, whatever its curves' names.

  $ printf '%s\n' 'fade in = 2s QuadIn' 'class = ease' '3 */ x = [0s:(0,0):BounceOut][1s:(1,2)]' 'fade_in = ease-out' >m.ease
  $ module() { { ease export @m.ease -f $1 2>/dev/null; echo "$3"; } >m.$2 && with-compiler $1 m.$2; }
  $ module swift swift 'print(fadeIn(1))'; module kotlin kt 'fun main() = println(fadeIn(1f))'; module dart dart 'void main() => print(fadeIn(1));'
  0.25
  0.25
  0.25

Their engines' words compile against the engines' signatures.

  $ for dialect in apple android flutter; do word-curves | run-words $dialect; done | uniq -c | xargs
  3 compiled
