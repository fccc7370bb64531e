using System;
using System.Runtime.CompilerServices;

namespace ValheimTs;

internal static class JsNumber
{
    public const double EPSILON = 2.220446049250313e-16;
    public const double MAX_SAFE_INTEGER = 9007199254740991;
    public const double MIN_SAFE_INTEGER = -MAX_SAFE_INTEGER;
    public const double MAX_VALUE = double.MaxValue;
    public const double MIN_VALUE = double.Epsilon;
    public const double NaN = double.NaN;
    public const double NEGATIVE_INFINITY = double.NegativeInfinity;
    public const double POSITIVE_INFINITY = double.PositiveInfinity;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static bool IsFinite(double value) => value >= -MAX_VALUE && value <= MAX_VALUE;

    public static bool IsInteger(double value) => IsFinite(value) && Math.Floor(value) == value;

    public static bool IsSafeInteger(double value) => IsInteger(value) && Math.Abs(value) <= MAX_SAFE_INTEGER;

    public static bool IsNaN(double value) => double.IsNaN(value);

    public static bool IsFinite(object value) => value is double number && IsFinite(number);

    public static bool IsInteger(object value) => value is double number && IsInteger(number);

    public static bool IsSafeInteger(object value) => value is double number && IsSafeInteger(number);

    public static bool IsNaN(object value) => value is double.NaN;

    public static double ParseFloat(string text) => NumberParser.LeadingDecimal(text);

    public static double ParseInt(string text, double? radix = null) =>
        NumberParser.LeadingInteger(text, Js.ToInt32(radix ?? 0));

    public static string ToString(double self, double? radix = null)
    {
        int checkedRadix = Radix(radix);
        return checkedRadix == 10 || !IsFinite(self) ? Js.Text(self) : NumberPrinter.InRadix(self, checkedRadix);
    }

    public static string ToFixed(double self, double? fractionDigits = null)
    {
        int digits = InRange(fractionDigits ?? 0, 0, 100, "toFixed() digits");
        return Math.Abs(self) < 1e21 ? NumberPrinter.Fixed(self, digits) : Js.Text(self);
    }

    public static string ToExponential(double self, double? fractionDigits = null)
    {
        if (!IsFinite(self))
            return Js.Text(self);
        int? digits = fractionDigits is double given ? InRange(given, 0, 100, "toExponential()") : null;
        return NumberPrinter.Exponential(self, digits);
    }

    public static string ToPrecision(double self, double? precision = null) =>
        precision is double digits && IsFinite(self)
            ? NumberPrinter.Precision(self, InRange(digits, 1, 100, "toPrecision()"))
            : Js.Text(self);

    public static int Radix(double? radix) => InRange(radix ?? 10, 2, 36, "toString() radix");

    private static int InRange(double argument, int least, int greatest, string subject)
    {
        double whole = JsIndex.Whole(argument);
        if (whole >= least && whole <= greatest)
            return (int)whole;
        throw JsRangeError.Of($"{subject} argument must be between {Js.Text(least)} and {Js.Text(greatest)}");
    }
}
