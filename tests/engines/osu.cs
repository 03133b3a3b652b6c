// The signature of osu!framework's Easing.
public enum Easing {
    None, Out, In, InSine, OutSine, InOutSine, InQuad, OutQuad, InOutQuad, InCubic, OutCubic, InOutCubic,
    InQuart, OutQuart, InOutQuart, InQuint, OutQuint, InOutQuint, InExpo, OutExpo, InOutExpo, InCirc, OutCirc,
    InOutCirc, InElastic, OutElastic, InOutElastic, InBack, OutBack, InOutBack, InBounce, OutBounce,
    InOutBounce, OutElasticHalf, OutElasticQuarter, OutPow10,
}

public static class Uses {
    public static Easing[] All = { /* LINES */ };
}
