Each language runs its export of every curve in the catalogue, and of harder ones, without a
warning, and agrees with `ease eval`.

  $ { ease list; hard-curves; } >curves
  $ for language in c 'c --type float' js python lua rust 'rust --type double' csharp 'csharp --type double' gdscript; do
  >   run-exports $language <curves
  > done | uniq -c | xargs -L1
  10 all agree

So do the shaders, but for the two tables of 65,536 numbers that get a warning. HLSL is only
compiled.

  $ grep -v ease16 curves | run-exports glsl
  all agree
  $ grep -v ease16 curves | run-exports hlsl | cut -d' ' -f2
  compile

Five components need a list, where a shader has none.

  $ for language in c js python lua rust csharp gdscript; do echo 'QuadIn --to 1,2,3,4,5' | run-exports $language; done | uniq -c | xargs
  7 all agree

Python's types check, and C is C++ too.

  $ ease export '[0s:(0,0):ease][1s:(1,2):BounceInOut][2s:(0,3)]' -f python -o a.py && mypy --strict a.py
  Success: no issues found in 1 source file
  $ ease export '[0s:(0,0):ease][1s:(1,2):BounceInOut][2s:(0,3)]' -f c | g++ -Wall -Wextra -Werror -Wno-unused-function -fsyntax-only -x c++ -
