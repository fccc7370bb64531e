using System.Diagnostics;

namespace ValheimTs;

internal static class JsGlobal
{
    public static double ParseInt(string text, double? radix = null) => JsNumber.ParseInt(text, radix);

    public static double ParseFloat(string text) => JsNumber.ParseFloat(text);

    public static bool IsNaN(double value) => JsNumber.IsNaN(value);

    public static bool IsFinite(double value) => JsNumber.IsFinite(value);
}

internal static class JsBoolean
{
    public static string ToString(bool self) => Js.Text(self);
}

internal static class JsPerformance
{
    private static readonly long start = Stopwatch.GetTimestamp();

    public static double Now()
    {
        // Read first: the runtime may set the field only now, and the clock must not start below zero.
        long origin = start;
        return (Stopwatch.GetTimestamp() - origin) * 1000d / Stopwatch.Frequency;
    }
}
