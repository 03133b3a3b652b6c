import androidx.compose.animation.core.*

object Motion {
    const val SHORT = 200
    val title = "Settings"
    val soft = CubicBezierEasing(0f, 0f, 0.58f, 1f) // not FastOutSlowInEasing
    val enter = tween<Float>(durationMillis = SHORT, easing = soft)

    object Sheet {
        val drag: Easing = LinearEasing
    }
}
