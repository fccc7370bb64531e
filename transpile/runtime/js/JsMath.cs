using System;
using System.Runtime.CompilerServices;

namespace ValheimTs;

internal static class JsMath
{
    public const double E = Math.E;
    public const double LN2 = 0.6931471805599453;
    public const double LN10 = 2.302585092994046;
    public const double LOG2E = 1.4426950408889634;
    public const double LOG10E = 0.4342944819032518;
    public const double PI = Math.PI;
    public const double SQRT1_2 = 0.7071067811865476;
    public const double SQRT2 = 1.4142135623730951;

    // Mono turns a direct call into the x87 instruction, which gets sin(PI) wrong from the fifth digit and returns
    // a huge angle unchanged. Through a delegate it calls the C library.
    private static readonly Func<double, double> sine = Math.Sin,
        cosine = Math.Cos;

    [ThreadStatic]
    private static Random generator;

    public static double Abs(double x) => Math.Abs(x);

    public static double Sign(double x) =>
        x > 0 ? 1
        : x < 0 ? -1
        : x;

    public static double Ceil(double x) => Math.Ceiling(x);

    public static double Floor(double x) => Math.Floor(x);

    public static double Trunc(double x) => x < 0 ? Math.Ceiling(x) : Math.Floor(x);

    /// <summary>
    /// Halves go up, where .NET sends them to the even neighbour. Starting from the ceiling keeps -0.
    /// </summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static double Round(double x)
    {
        double ceiling = Math.Ceiling(x);
        return ceiling - 0.5 > x ? ceiling - 1 : ceiling;
    }

    public static double Fround(double x) => (float)x;

    // What no comparison settles is a NaN or two zeros, and for both their sum is the greater: only -0 + -0 is -0.
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static double Max(double a, double b) =>
        a > b ? a
        : b > a ? b
        : a == b && a != 0 ? a
        : a + b;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static double Min(double a, double b) =>
        a < b ? a
        : b < a ? b
        : a == b && a != 0 ? a
        : LesserZeroOrNaN(a, b);

    public static double Max(double a, double b, double c) => Max(Max(a, b), c);

    public static double Min(double a, double b, double c) => Min(Min(a, b), c);

    public static double Max(params double[] values)
    {
        double greatest = double.NegativeInfinity;
        foreach (double value in values)
            greatest = Max(greatest, value);
        return greatest;
    }

    public static double Min(params double[] values)
    {
        double least = double.PositiveInfinity;
        foreach (double value in values)
            least = Min(least, value);
        return least;
    }

    public static double Imul(double x, double y) => Js.ToInt32(x) * Js.ToInt32(y);

    public static double Clz32(double x)
    {
        int zeros = 32;
        for (uint bits = Js.ToUint32(x); bits != 0; bits >>= 1)
            zeros--;
        return zeros;
    }

    public static double Sqrt(double x) => Math.Sqrt(x);

    public static double Cbrt(double x)
    {
        if (x == 0 || !JsNumber.IsFinite(x))
            return x;
        double root = Sign(x) * Math.Pow(Math.Abs(x), 1d / 3);
        // One step of Newton's method, so that the root of a cube is exact.
        return root - (root - x / (root * root)) / 3;
    }

    public static unsafe double Hypot(double a, double b)
    {
        double* values = stackalloc double[] { a, b };
        return Hypot(values, 2);
    }

    public static unsafe double Hypot(double a, double b, double c)
    {
        double* values = stackalloc double[] { a, b, c };
        return Hypot(values, 3);
    }

    public static unsafe double Hypot(params double[] values)
    {
        fixed (double* first = values)
            return Hypot(first, values.Length);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static double Pow(double x, double y) => y == 2 ? x * x : GeneralPow(x, y);

    public static double Exp(double x) => Math.Exp(x);

    public static double Log(double x) => Math.Log(x);

    public static double Log2(double x)
    {
        double estimate = Math.Log(x) * LOG2E,
            whole = Round(estimate);
        return Math.Pow(2, whole) == x ? whole : estimate;
    }

    public static double Log10(double x) => Math.Log10(x);

    public static double Sin(double x) => sine(x);

    public static double Cos(double x) => cosine(x);

    public static double Tan(double x) => Math.Tan(x);

    public static double Asin(double x) => Math.Asin(x);

    public static double Acos(double x) => Math.Acos(x);

    public static double Atan(double x) => Math.Atan(x);

    public static double Atan2(double y, double x) => Math.Atan2(y, x);

    public static double Sinh(double x) => Math.Sinh(x);

    public static double Cosh(double x) => Math.Cosh(x);

    public static double Tanh(double x) => Math.Tanh(x);

    // Not seeded by the clock, or two mods that load together would draw the same numbers.
    public static double Random() => (generator ??= new Random(Guid.NewGuid().GetHashCode())).NextDouble();

    private static double LesserZeroOrNaN(double a, double b) =>
        a != b ? double.NaN
        : 1 / a < 0 ? a
        : b;

    private static double GeneralPow(double x, double y)
    {
        if (y == 0)
            return 1;
        if (Math.Abs(x) == 1 && !JsNumber.IsFinite(y))
            return double.NaN;
        return y == 0.5 && x > 0 ? Math.Sqrt(x) : Math.Pow(x, y);
    }

    // Scaled by the largest value and summed with Kahan's correction, which gives Node's result to the bit.
    private static unsafe double Hypot(double* values, int count)
    {
        double largest = 0;
        for (int index = 0; index < count; index++)
        {
            if (double.IsInfinity(values[index]))
                return double.PositiveInfinity;
            largest = Max(largest, Math.Abs(values[index]));
        }
        if (largest == 0)
            return 0;

        double sum = 0,
            lost = 0;
        for (int index = 0; index < count; index++)
        {
            double scaled = values[index] / largest,
                term = scaled * scaled - lost,
                next = sum + term;
            lost = next - sum - term;
            sum = next;
        }
        return Math.Sqrt(sum) * largest;
    }
}
