In a set, a curve that the engine lacks becomes a function, which the engine then plays. `hill` rises
to 1.2 in 60% of its time, so it is at 0.6 after 30%.

  $ echo ':root { --quick: 1s; --hill: 2s linear(0, 1.2 60%, 1); --flat: linear }' >set.css
  $ { ease export @set.css -f qt; echo '#include <cstdio>
  > int main() { printf("%d %.3f\n", quickMs, hill.valueForProgress(0.3)); }'; } >qt.cpp
  $ g++ -std=c++17 -Wall -fPIC qt.cpp $(pkg-config --cflags --libs Qt6Core) && ./a.out
  1000 0.600

  $ { ease export @set.css -f bevy; echo 'pub mod bevy { pub mod math { pub mod curve { pub enum EaseFunction { Linear } } } }
  > fn main() { println!("{} {:.3}", quickSeconds, hill(0.3)); }'; } >bevy.rs
  $ rustc -D warnings bevy.rs && ./bevy
  1 0.600

  $ ease export @set.css -f godot >set.gd
  $ printf 'extends SceneTree\nconst Set = preload("set.gd")\nfunc _init():\n\tprint("%%.1f %%.3f" %% [Set.quickSeconds, Set.hill.call(0.3)])\n\tquit()\n' >main.gd
  $ touch project.godot; timeout 60 "$GODOT" --headless -s main.gd 2>&1 | tail -1
  1.0 0.600
