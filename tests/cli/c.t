C arrays. tests/consumers compiles many more.

  $ ease sample QuadIn -n 5 --to 255 --type u8 --name fade -f c
  /* ease sample lol:QuadIn --samples 5 --to 255 --format c --type u8 --name fade */
  #ifndef FADE_H_INCLUDED
  #define FADE_H_INCLUDED
  
  #include <stdint.h>
  
  #ifdef __GNUC__
  __attribute__((unused))
  #endif
  static const uint8_t fade[] = {
  \t0, 16, 64, 143, 255, (esc)
  };
  
  #define FADE_LEN 5
  #define FADE_CHECKSUM 0x77723746UL
  
  #elif FADE_CHECKSUM != 0x77723746UL
  #error "another table is named fade: give each its own --name"
  #endif
  $ ease sample Linear -n 2 --to 1,2 --name path -o path.c && cat path.c
  /* ease sample gd:Linear --samples 2 --to 1,2 --format c --name path */
  
  extern const float path[][2];
  const float path[][2] = {
  \t{ 0.0f, 0.0f }, (esc)
  \t{ 1.0f, 2.0f }, (esc)
  };
  
  #define PATH_LEN 2

Integers saturate, and the warning counts them.

  $ ease sample Linear -n 5 --from -200 --to 200 --type i8 -f c | grep -- -128
  ease: warning: 2 of 5 entries were clipped to the range of i8, -128 to 127; a wider or signed --type would keep them
  \t-128, -100, 0, 100, 127, (esc)
  $ ease sample Linear -n 3 --type u16 -f c >/dev/null
  ease: warning: all the entries lie in 0..1; for the range of u16, add --to 65535 or --scale 65535
  $ ease sample Linear -n 2 --to 1e39 -f c >/dev/null
  ease: the value at t = 1 is not finite in this type
  [2]
  $ for name in 2fast class; do ease sample Linear -f c --name $name; done
  ease: --name '2fast' is not a C identifier
  ease: --name 'class' is a keyword, or otherwise taken, in C or C++
  [2]

A table may be included twice, but a different one of the same name does not vanish.

  $ ease sample QuadIn -o a.h; ease sample QuadOut -o b.h
  $ printf '#include "%s"\n' a.h a.h | cc -Werror -fsyntax-only -x c -
  $ printf '#include "%s"\n' a.h b.h | cc -fsyntax-only -x c - 2>&1 | grep -cm1 'another table is named ease_table'
  1
  $ for name in sinf index sine; do ease sample Linear --name $name -o a.c; done
  ease: warning: the C library has its own 'sinf', which this array will clash with; choose another --name
  ease: warning: the C library has its own 'index', which this array will clash with; choose another --name
