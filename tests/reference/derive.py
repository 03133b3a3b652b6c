#!/usr/bin/env python3
"""Prints derived.tsv: values that no engine's table holds, from the sources' own formulas.

It shares nothing with the program. Arithmetic is in exact fractions, or in 50 digits for powers.
"""
from decimal import Decimal, getcontext
from fractions import Fraction as F

getcontext().prec = 50


def flip(f):
    return lambda t: 1 - f(1 - t)


def chain(f, g):
    return lambda t: f(2 * t) / 2 if t < F(1, 2) else (1 + g(2 * t - 1)) / 2


def expo(t):
    exponent = 10 * (t - 1)
    return F(Decimal(2) ** (Decimal(exponent.numerator) / exponent.denominator))


def one_at_1(f):
    return lambda t: 1 if t == 1 else f(t)


def bounce_out(t):
    arcs = [(F(4, 11), 0, 0), (F(8, 11), F(6, 11), F(3, 4)), (F(10, 11), F(9, 11), F(15, 16)), (2, F(21, 22), F(63, 64))]
    return next(F(121, 16) * (t - m) ** 2 + h for end, m, h in arcs if t < end)


def ease_in(exponent_of_slope, rate):
    return lambda t: t * F(1, 100) ** exponent_of_slope if t <= F(1, 100) else t**rate


def table(f, points):
    def value(t):
        cell = min(int(t * (points - 1)), points - 2)
        a, b = f(F(cell, points - 1)), f(F(cell + 1, points - 1))
        return a + (b - a) * (t * (points - 1) - cell)

    return value


CURVES = {
    "hero:Linear": lambda t: t,
    "hero:Hold": one_at_1(lambda t: 0),
    "hero:EaseIn": lambda t: 1 - (1 - t) ** 3,
    "hero:EaseOut": lambda t: t**3,
    "hero:Smooth": lambda t: 3 * t**2 - 2 * t**3,
    "hero:Twist": lambda t: 3 * t - 6 * t**2 + 4 * t**3,
    "lol:Instant": lambda t: 1,
    "lol:SmoothStep": lambda t: t**2 * (3 - 2 * t),
    "lol:SmootherStep": lambda t: t**3 * (t * (6 * t - 15) + 10),
    "lol:ExpoIn": expo,
    "lol:ExpoOut": one_at_1(flip(expo)),
    "lol:ExpoInOut": one_at_1(chain(expo, flip(expo))),
    "lol:34": one_at_1(lambda t: 0),
    "lol:255": one_at_1(lambda t: 0),
    "janet:in-bounce": flip(bounce_out),
    "janet:out-bounce": bounce_out,
    "janet:in-out-bounce": chain(flip(bounce_out), bounce_out),
    "gd:EaseIn(3)": ease_in(2, 3),
    "gd:EaseIn(3, literal=1)": ease_in(-2, 3),
    "gd:EaseInOut(2, literal=1)": chain(ease_in(-1, 2), flip(ease_in(-1, 2))),
    "flip(hero:Twist)": flip(lambda t: 3 * t - 6 * t**2 + 4 * t**3),
    "chain(CubicIn, BounceOut)": chain(lambda t: t**3, bounce_out),
    "inout(BounceOut)": chain(bounce_out, flip(bounce_out)),
    "outin(lol:ExpoIn)": chain(flip(expo), expo),
    "reverse(BounceOut)": lambda t: bounce_out(1 - t),
    "yoyo(QuadIn)": lambda t: (2 * t if t < F(1, 2) else 2 - 2 * t) ** 2,
    "table(BounceOut)": table(bounce_out, 101),
    "table(CubicIn, points=4)": table(lambda t: t**3, 4),
}

print("# source: the formulas that the sources print, evaluated by derive.py")
print("# tolerance: 1e-12")
print("# columns: curve, t, value")
for name, curve in CURVES.items():
    for thousandths in sorted({*range(0, 1001, 37), 2, 5, 10, 11, 500, 995, 998, 1000}):
        print(f"{name}\t{thousandths / 1000}\t{float(curve(F(thousandths, 1000)))!r}")
