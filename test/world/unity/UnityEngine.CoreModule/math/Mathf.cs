using System;

namespace UnityEngine;

public partial struct Mathf
{
    public const float PI = (float)Math.PI;
    public const float Deg2Rad = PI / 180;
    public const float Rad2Deg = 57.29578f;
    public const float Infinity = float.PositiveInfinity;

    public static float Abs(float f) => f < 0 ? -f : f;

    public static int Abs(int value) => value < 0 ? -value : value;

    public static float Min(float a, float b) => a < b ? a : b;

    public static int Min(int a, int b) => a < b ? a : b;

    public static float Max(float a, float b) => a > b ? a : b;

    public static int Max(int a, int b) => a > b ? a : b;

    public static float Clamp(float value, float min, float max) =>
        value < min ? min
        : value > max ? max
        : value;

    public static int Clamp(int value, int min, int max) =>
        value < min ? min
        : value > max ? max
        : value;

    public static float Clamp01(float value) =>
        value < 0 ? 0
        : value > 1 ? 1
        : value;

    public static float Lerp(float a, float b, float t) => a + (b - a) * Clamp01(t);

    public static float Sign(float f) => f >= 0 ? 1 : -1;

    public static float Sqrt(float f) => (float)Math.Sqrt(f);

    public static float Pow(float f, float p) => (float)Math.Pow(f, p);

    public static float Sin(float f) => (float)Math.Sin(f);

    public static float Cos(float f) => (float)Math.Cos(f);

    public static float Asin(float f) => (float)Math.Asin(f);

    public static float Acos(float f) => (float)Math.Acos(f);

    public static float Atan2(float y, float x) => (float)Math.Atan2(y, x);

    public static float Floor(float f) => (float)Math.Floor(f);

    public static float Ceil(float f) => (float)Math.Ceiling(f);

    public static float Round(float f) => (float)Math.Round(f);

    public static int FloorToInt(float f) => (int)Math.Floor(f);

    public static int CeilToInt(float f) => (int)Math.Ceiling(f);

    public static int RoundToInt(float f) => (int)Math.Round(f);

    public static float Repeat(float t, float length) => Clamp(t - Floor(t / length) * length, 0, length);

    public static float DeltaAngle(float current, float target) => Repeat(target - current + 180, 360) - 180;
}
