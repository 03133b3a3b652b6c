These forms of a spring have no table of an engine's values in tests/reference. Each is held to its
documented stiffness, damping, mass and velocity: the expected values, at 0.05 s and 0.2 s, come
from solving m y'' + c y' + k (y - 1) = 0 outside ease.

  $ at() { ease eval "$@" 0.05 0.2 -p 5 | xargs printf '%.5f %.5f\n'; }

SwiftUI's response is the period without damping.

  $ at 'spring(response=0.4, dampingFraction=0.6)'
  0.21980 1.05590

Apple's interpolating spring has a velocity in both its forms, and cannot overdamp.

  $ at '.interpolatingSpring(duration: 0.4, bounce: 0.3, initialVelocity: 2)'
  0.26518 0.99955
  $ at '.interpolatingSpring(mass: 2, stiffness: 170, damping: 15, initialVelocity: 3)'
  0.21322 1.01180
  $ at '.interpolatingSpring(stiffness: 100, damping: 50)' 2>/dev/null
  0.09020 0.59399

React Native's bounciness and speed go through one of three polynomials, which the speed chooses.

  $ at 'rn:spring(bounciness=5, speed=2)'
  0.12595 0.85472
  $ at 'rn:spring(bounciness=10, speed=6)'
  0.19707 1.03928
  $ at 'rn:spring(bounciness=8, speed=12)'
  0.27627 1.04987

anime.js 3 takes the mass first, and raises a velocity of 0 to 0.1. Its steps round up, even at 0.

  $ at "easing: 'spring(1, 100, 10, 0)'" --dialect anime
  0.10818 0.85362
  $ ease eval "easing: 'steps(5)'" --dialect anime 0 0.3 0.4 1 | xargs
  0.2 0.4 0.4 1

Remotion's spring is above 1 from 0.24 s to 0.60 s. Clamping caps it there, and changes nothing else.

  $ at 'spring({ frame, fps, config: { overshootClamping: true } })'
  0.10441 0.84943
  $ ease eval 'spring({ frame, fps, config: { overshootClamping: true } })' 0.36 0.73 -p 3 | xargs
  1 0.973

Each of a thousand swings is clamped. The 500th trough, at 10 pi seconds, is 1 - e^-pi.

  $ lively='remotionSpring(stiffness=10000, damping=0.2, overshootClamping=true)'
  $ ease sample "$lively" --step 0.007 -f plain | sort -g | tail -n 1
  1
  $ ease eval "$lively" 31.41594 -p 4
  0.9568
  $ ease eval 'remotionSpring(stiffness=10000, damping=0.02, overshootClamping=true)' 1 2>&1 | grep -o 'over the limit of 5000'
  over the limit of 5000
