// The signatures of Compose's easings and animation specs, and of calls that take them.
package androidx.compose.animation.core

fun interface Easing { fun transform(fraction: Float): Float }
class CubicBezierEasing(val a: Float, val b: Float, val c: Float, val d: Float) : Easing {
    override fun transform(fraction: Float) = fraction
}

interface AnimationSpec<T>
interface FiniteAnimationSpec<T> : AnimationSpec<T>
class TweenSpec<T>(val durationMillis: Int, val delay: Int, val easing: Easing) : FiniteAnimationSpec<T>
class SpringSpec<T>(val dampingRatio: Float, val stiffness: Float, val visibilityThreshold: T?) : FiniteAnimationSpec<T>

fun <T> tween(durationMillis: Int = 300, delayMillis: Int = 0, easing: Easing = FastOutSlowInEasing) =
    TweenSpec<T>(durationMillis, delayMillis, easing)
fun <T> spring(dampingRatio: Float = 1f, stiffness: Float = 1500f, visibilityThreshold: T? = null) =
    SpringSpec(dampingRatio, stiffness, visibilityThreshold)

fun fadeIn(animationSpec: FiniteAnimationSpec<Float> = spring(), initialAlpha: Float = 0f) = Pair(animationSpec, initialAlpha)
fun animateFloatAsState(targetValue: Float, animationSpec: AnimationSpec<Float> = spring()) = Pair(targetValue, animationSpec)

private val any = Easing { it }

val LinearEasing = any; val FastOutSlowInEasing = any; val FastOutLinearInEasing = any
val LinearOutSlowInEasing = any; val Ease = any; val EaseIn = any; val EaseOut = any; val EaseInOut = any
val EaseInSine = any; val EaseOutSine = any; val EaseInOutSine = any; val EaseInQuad = any; val EaseOutQuad = any
val EaseInOutQuad = any; val EaseInCubic = any; val EaseOutCubic = any; val EaseInOutCubic = any; val EaseInQuart = any
val EaseOutQuart = any; val EaseInOutQuart = any; val EaseInQuint = any; val EaseOutQuint = any
val EaseInOutQuint = any; val EaseInExpo = any; val EaseOutExpo = any; val EaseInOutExpo = any; val EaseInCirc = any
val EaseOutCirc = any; val EaseInOutCirc = any; val EaseInElastic = any; val EaseOutElastic = any
val EaseInOutElastic = any; val EaseInBack = any; val EaseOutBack = any; val EaseInOutBack = any
val EaseInBounce = any; val EaseOutBounce = any; val EaseInOutBounce = any
