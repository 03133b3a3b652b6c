// The signatures of Unity's AnimationCurve and of DOTween's SetEase.
public struct Keyframe {
    public Keyframe(float time, float value, float inTangent, float outTangent) {}
    public Keyframe(float time, float value, float inTangent, float outTangent, float inWeight, float outWeight) {}
}

public enum WrapMode { Default, Once, Loop, PingPong, ClampForever }

public class AnimationCurve {
    public WrapMode postWrapMode { get; set; }
    public AnimationCurve(params Keyframe[] keys) {}
}

public enum Ease {
    Unset, Linear, InSine, OutSine, InOutSine, InQuad, OutQuad, InOutQuad, InCubic, OutCubic, InOutCubic,
    InQuart, OutQuart, InOutQuart, InQuint, OutQuint, InOutQuint, InExpo, OutExpo, InOutExpo, InCirc, OutCirc,
    InOutCirc, InElastic, OutElastic, InOutElastic, InBack, OutBack, InOutBack, InBounce, OutBounce,
    InOutBounce, Flash, InFlash, OutFlash, InOutFlash,
}

public class Tween {
    public Tween SetEase(Ease ease) => this;
    public Tween SetEase(Ease ease, float overshoot) => this;
    public Tween SetEase(Ease ease, float amplitude, float period) => this;
    public Tween SetEase(AnimationCurve curve) => this;

    static void Use(Tween tween) {
        /* LINES */
    }
}
