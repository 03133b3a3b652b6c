A law: the exported C of every curve compiles cleanly and agrees with eval. tests/consumers runs the
other languages.

  $ { ease list; hard-curves; } | run-exports c
  all agree

The code is what a person would write.

  $ ease export easeOutCubic -f glsl
  // ease export penner:easeOutCubic --format glsl
  float ease_curve(float t) {
      float u = 1.0 - clamp(t, 0.0, 1.0);
      return 1.0 - u * u * u;
  }
  $ ease export 'steps(5)' -f js --name stairs --duration 2 --to 10 | tail -n +2
  function stairs(t) {
      // Rounding must not put a frame on the wrong side of a jump.
      const slack = Math.abs(t) / 2000000000000;
      t = Math.min(Math.max(t / 2, 0), 1);
      return 2 * Math.floor(5 * (t + slack));
  }
  $ ease export CubicInOut -f ffmpeg --from 1 --to 2 --var time
  st(1,clip(time,0,1));if(lt(ld(1),0.5),1+4*ld(1)*ld(1)*ld(1),st(3,2-2*ld(1));2-ld(3)*ld(3)*ld(3)/2)

A shader never raises a negative number to a power, and floats use no double.

  $ ease export 'formula((t - 0.5)^7)' -f glsl | grep -o 'pow([a-z]*'
  pow(abs
  $ ease export 'spring(170, 12)' -f c --type float | tail -n +2 | grep -c double
  0
  [1]

A staircase of whole numbers is its own arithmetic. Many keys are more than a shader is sure to hold.

  $ ease export fastled:ease16InOutQuad -f js | wc -c | awk '{ print $1 < 1000 }'
  1
  $ awk 'BEGIN { for (i = 0; i < 5000; i++) printf "[%ds:%f]", i, sin(i * i) }' | ease export @- -f glsl >/dev/null
  ease: warning: GLSL may refuse an array of 5000 numbers, or take minutes over it; for a table or a texture, use ease sample

Where the time is xfade's P, a Bezier is not solved by root(). With a bound, there are only lines.

  $ for words in '' '--var 1-P' '--max-error 0.01'; do ease export ease -f ffmpeg $words | grep -c root; done | xargs
  ease: warning: xfade's threads would spoil an exact Bezier, so this is an approximation, with an error of 0.00197
  1 0 0
  $ awk 'BEGIN { for (i = 0; i < 5000; i++) printf "[%ds:%f]", i, sin(i * i) }' | ease export @- -f ffmpeg >/dev/null
  ease: warning: the expression is over the 128 KiB that Linux takes in one argument; give it to ffmpeg in a file, with -/filter_complex, or before ffmpeg 7 with -filter_complex_script

What cannot be written is refused.

  $ for words in 'js --name function' 'c --name sin' 'glsl --name vec3' 'python --name math' 'lua --name 2x' 'glsl --max-error 0.1' \
  >   'js --type float' 'c --type u32' 'hlsl --to 1,2,3,4,5' 'rust --to 1e39' 'ffmpeg --var t)' 'css --var t'; do ease export QuadIn -f $words; done
  ease: --name 'function' cannot be used in JavaScript: it is a keyword, or otherwise taken
  ease: --name 'sin' cannot be used in C: it belongs to the C library
  ease: --name 'vec3' cannot be used in GLSL: it is a type
  ease: --name 'math' cannot be used in Python: it is a keyword, or otherwise taken
  ease: --name '2x' cannot be used in Lua: it is not an identifier
  ease: --max-error does not apply to the glsl format, which is exact
  ease: --type does not apply to the js format
  hint: these formats take it: c, rust, csharp, kotlin
  ease: --type must be one of float, double, u8, u16, not 'u32'
  ease: HLSL has no type for a vector of 5
  ease: the curve has a number, or a formula, that is too large for Rust
  ease: --var must be an expression for the seconds, such as time or (1-P), not 't)'
  ease: --var does not apply to the css format
  hint: these formats take it: ffmpeg
  [2]
  $ ease export '[1766700000s:0][1766700001s:1]' -f glsl 2>&1 | head -1
  ease: the times are too close together, for their size, for GLSL's floats

A comment stays a comment.

  $ ease export 'formula(t /* ??/ */)' -f c | head -1
  // ease export 'formula(t)' --format c

An integer function runs to the type's maximum, unless --from or --to gives its ends in counts.

  $ for ends in '' '--to 100' '--from 200'; do
  >   ease export Linear -f c --type u8 $ends | grep -A1 'knots.. =' | tail -1 | xargs
  > done
  0, 0, 255, 255,
  0, 0, 255, 100,
  0, 200, 255, 1,
