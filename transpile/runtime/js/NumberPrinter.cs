using System;
using System.Collections.Generic;
using System.Text;

namespace ValheimTs;

/// <summary>Numbers as JS prints them. Mono's own formats round differently, even in the invariant culture.</summary>
internal static class NumberPrinter
{
    public const string DigitSymbols = "0123456789abcdefghijklmnopqrstuvwxyz";

    private const int LongestPlainInteger = 21;
    private const int MostLeadingZeros = 5;

    public static string Shortest(double value)
    {
        int whole = (int)value;
        if (whole == value)
            return Js.Text(whole);
        if (double.IsNaN(value))
            return "NaN";
        if (double.IsInfinity(value))
            return Sign(value) + "Infinity";
        return Sign(value) + PlainOrScientific(DecimalDigits.Shortest(Math.Abs(value)), LongestPlainInteger);
    }

    public static string Fixed(double value, int fractionDigits)
    {
        var exact = DecimalDigits.Exact(Math.Abs(value));
        var rounded = exact.Round(exact.Point + fractionDigits);
        string digits = rounded.Digits.PadRight(rounded.Point + fractionDigits, '0').PadLeft(fractionDigits + 1, '0');
        return Sign(value) + (fractionDigits == 0 ? digits : digits.Insert(digits.Length - fractionDigits, "."));
    }

    public static string Exponential(double value, int? fractionDigits)
    {
        double size = Math.Abs(value);
        var digits = fractionDigits is int count
            ? DecimalDigits.Exact(size).Round(count + 1)
            : DecimalDigits.Shortest(size);
        return Sign(value) + Scientific(digits);
    }

    public static string Precision(double value, int precision) =>
        Sign(value) + PlainOrScientific(DecimalDigits.Exact(Math.Abs(value)).Round(precision), precision);

    /// <summary>
    /// The language leaves these digits to the engine. Like Node, this stops where the double's precision does.
    /// </summary>
    public static string InRadix(double value, int radix)
    {
        double size = Math.Abs(value),
            whole = Math.Floor(size);
        var fraction = FractionInRadix(size, radix, ref whole);
        var text = new StringBuilder();
        for (; whole / radix > JsNumber.MAX_SAFE_INTEGER; whole /= radix)
            text.Append('0');
        do
        {
            double digit = whole % radix;
            text.Insert(0, DigitSymbols[(int)digit]);
            whole = (whole - digit) / radix;
        } while (whole > 0);

        if (fraction.Count > 0)
            text.Append('.');
        foreach (int digit in fraction)
            text.Append(DigitSymbols[digit]);
        return Sign(value) + text;
    }

    private static List<int> FractionInRadix(double size, int radix, ref double whole)
    {
        double nextUp = BitConverter.Int64BitsToDouble(BitConverter.DoubleToInt64Bits(size) + 1);
        double margin = Math.Max((nextUp - size) / 2, double.Epsilon);
        var digits = new List<int>();
        for (double rest = size - whole; rest >= margin; )
        {
            rest *= radix;
            margin *= radix;
            int digit = (int)rest;
            digits.Add(digit);
            rest -= digit;
            bool roundsUp = rest > 0.5 || (rest == 0.5 && digit % 2 == 1);
            if (!roundsUp || rest + margin <= 1)
                continue;

            while (digits.Count > 0 && ++digits[digits.Count - 1] == radix)
                digits.RemoveAt(digits.Count - 1);
            if (digits.Count == 0)
                whole++;
            break;
        }
        return digits;
    }

    private static string Sign(double value) => value < 0 ? "-" : "";

    private static string PlainOrScientific(DecimalDigits number, int longestInteger)
    {
        if (number.Point > longestInteger || number.Point < -MostLeadingZeros)
            return Scientific(number);
        if (number.Point <= 0)
            return "0." + new string('0', -number.Point) + number.Digits;
        return number.Point < number.Digits.Length
            ? number.Digits.Insert(number.Point, ".")
            : number.Digits.PadRight(number.Point, '0');
    }

    private static string Scientific(DecimalDigits number)
    {
        string mantissa = number.Digits.Length > 1 ? number.Digits.Insert(1, ".") : number.Digits;
        return mantissa + (number.Point > 0 ? "e+" : "e") + Js.Text(number.Point - 1);
    }
}
