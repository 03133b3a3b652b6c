Each language runs its export of every curve in the catalogue, and of harder ones, without a
warning, and agrees with `ease eval`.

  $ { ease list; hard-curves; } >curves
  $ for language in c 'c --type float' js python lua rust 'rust --type double' csharp 'csharp --type double' gdscript; do
  >   run-exports $language <curves
  > done | uniq -c | xargs -L1
  10 all agree

So do the shaders. HLSL is only compiled.

  $ run-exports glsl <curves
  all agree
  $ run-exports hlsl <curves | cut -d' ' -f2
  compile

Five components need a list, where a shader has none.

  $ for language in c js python lua rust csharp gdscript; do echo 'QuadIn --to 1,2,3,4,5' | run-exports $language; done | uniq -c | xargs
  7 all agree

Python's types check, and C is C++ too.

  $ ease export '[0s:(0,0):ease][1s:(1,2):BounceInOut][2s:(0,3)]' -f python -o a.py && mypy --strict a.py
  Success: no issues found in 1 source file
  $ ease export '[0s:(0,0):ease][1s:(1,2):BounceInOut][2s:(0,3)]' -f c | g++ -Wall -Wextra -Werror -Wno-unused-function -fsyntax-only -x c++ -

A module of several curves runs as it stands, whatever their names. A name that is an identifier
already stays as it is, so where names have underscores, "fade in" becomes fade_in_2.

  $ printf '%s\n' 'fade in = 2s QuadIn' 'class = ease' '3 */ x = [0s:(0,0):BounceOut][1s:(1,2)]' 'fade_in = ease-out' >m.ease
  $ for language in c js python lua rust csharp gdscript glsl; do ease export @m.ease -f $language -o m.$language 2>/dev/null; done
  $ echo 'int main(void) { return fade_in_2(1) != 0.25; }' | cat m.c m.c - | gcc -Wall -Wextra -Werror -x c - -lm && ./a.out
  $ echo 'console.log(fadeIn(1))' | cat m.js - | node
  0.25
  $ echo 'print(fade_in_2(1))' | cat m.python - | python3
  0.25
  $ echo 'print(fade_in_2(1))' | cat m.lua - | lua5.4
  0.25
  $ rustc --crate-type lib -D warnings m.rust && mcs -warnaserror -target:library m.csharp
  $ printf '#version 330\n%s\nvoid main() {}\n' "$(cat m.glsl)" >m.vert && glslangValidator -s m.vert

A frame that lands on a hold key has that key's value, though its time has been rounded on the way.

  $ holds="[0s:0:H]$(for i in $(seq 1 29); do printf '[%ss:%d:H]' $(python3 -c "print($i / 10)") $((i * i)); done)"
  $ { ease export "$holds" -f js --delay 0.3 --duration 5.8; echo 'for (let i = 0; i < 30; i++) console.log(ease_curve(0.3 + i / 5) == i * i)'; } | node | uniq
  true
