// The signatures of bevy_math's EaseFunction.
#![allow(dead_code)]
enum JumpAt { Start, End, None, Both }
enum EaseFunction {
    Linear, QuadraticIn, QuadraticOut, QuadraticInOut, CubicIn, CubicOut, CubicInOut, QuarticIn, QuarticOut,
    QuarticInOut, QuinticIn, QuinticOut, QuinticInOut, SmoothStepIn, SmoothStepOut, SmoothStep,
    SmootherStepIn, SmootherStepOut, SmootherStep, SineIn, SineOut, SineInOut, CircularIn, CircularOut,
    CircularInOut, ExponentialIn, ExponentialOut, ExponentialInOut, ElasticIn, ElasticOut, ElasticInOut,
    BackIn, BackOut, BackInOut, BounceIn, BounceOut, BounceInOut, Steps(usize, JumpAt), Elastic(f32),
}

fn main() {
    let _ = [/* LINES */];
}
