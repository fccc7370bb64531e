using System;

namespace ValheimTs;

/// <summary>Numbers as JS reads them: in no culture, and rounded to the nearest double.</summary>
internal static class NumberParser
{
    /// <summary>No two doubles have a midpoint with this many digits, so later ones can only break a tie.</summary>
    private const int MostDecidingDigits = 800;

    /// <summary>Any integer with this many digits, in any radix, is too large for a double.</summary>
    private const int OverflowingDigits = 1100;

    /// <summary><c>Number(text)</c>.</summary>
    public static double WholeText(string text)
    {
        text = JsString.Trim(text);
        if (text == "")
            return 0;
        int radix = RadixOfPrefix(text, 0);
        if (radix != 10)
        {
            return text.Length > 2 && EndOfDigits(text, 2, radix) == text.Length
                ? Integer(text.Substring(2), radix)
                : double.NaN;
        }
        double value = Decimal(text, out int end);
        return end == text.Length ? value : double.NaN;
    }

    /// <summary><c>parseFloat(text)</c>.</summary>
    public static double LeadingDecimal(string text) => Decimal(JsString.TrimStart(text), out _);

    /// <summary><c>parseInt(text, radix)</c>, where a radix of 0 means that none was given.</summary>
    public static double LeadingInteger(string text, int radix)
    {
        text = JsString.TrimStart(text);
        int start = 0;
        double sign = ReadSign(text, ref start);
        if (radix is 0 or 16 && RadixOfPrefix(text, start) == 16)
        {
            radix = 16;
            start += 2;
        }
        if (radix == 0)
            radix = 10;
        int end = EndOfDigits(text, start, radix);
        return radix < 2 || radix > 36 || end == start
            ? double.NaN
            : sign * Integer(text.Substring(start, end - start), radix);
    }

    public static int RadixOfPrefix(string text, int start) =>
        At(text, start) != '0'
            ? 10
            : At(text, start + 1) switch
            {
                'x' or 'X' => 16,
                'o' or 'O' => 8,
                'b' or 'B' => 2,
                _ => 10,
            };

    public static int EndOfDigits(string text, int index, int radix)
    {
        while (index < text.Length && DigitValue(text[index]) < radix)
            index++;
        return index;
    }

    public static int DigitValue(char symbol) =>
        symbol switch
        {
            >= '0' and <= '9' => symbol - '0',
            >= 'a' and <= 'z' => symbol - 'a' + 10,
            >= 'A' and <= 'Z' => symbol - 'A' + 10,
            _ => int.MaxValue,
        };

    private static char At(string text, int index) => index < text.Length ? text[index] : '\0';

    private static int ReadSign(string text, ref int index) =>
        At(text, index) is '+' or '-' && text[index++] == '-' ? -1 : 1;

    private static string ReadDigits(string text, ref int index)
    {
        int start = index;
        index = EndOfDigits(text, start, 10);
        return text.Substring(start, index - start);
    }

    private static double Decimal(string text, out int end)
    {
        end = 0;
        double sign = ReadSign(text, ref end);
        if (JsString.StartsWith(text, "Infinity", end))
        {
            end += "Infinity".Length;
            return sign * double.PositiveInfinity;
        }

        string whole = ReadDigits(text, ref end),
            fraction = "";
        if (At(text, end) == '.')
        {
            end++;
            fraction = ReadDigits(text, ref end);
        }
        if (whole == "" && fraction == "")
            return double.NaN;
        return sign * Scaled((whole + fraction).TrimStart('0'), ReadExponent(text, ref end) - fraction.Length);
    }

    private static double ReadExponent(string text, ref int end)
    {
        if (At(text, end) is not ('e' or 'E'))
            return 0;
        int index = end + 1;
        int sign = ReadSign(text, ref index);
        string digits = ReadDigits(text, ref index);
        if (digits == "")
            return 0;
        end = index;
        return sign * Integer(digits, 10);
    }

    private static double Scaled(string digits, double exponent)
    {
        double point = digits.Length + exponent;
        if (digits == "" || point < -330)
            return 0;
        if (point > 310)
            return double.PositiveInfinity;
        if (digits.Length <= DecimalDigits.SafeDigits && Math.Abs(exponent) < DecimalDigits.PowersOfTen.Length)
        {
            double power = DecimalDigits.PowersOfTen[(int)Math.Abs(exponent)];
            return exponent < 0 ? Integer(digits, 10) / power : Integer(digits, 10) * power;
        }

        digits = digits.TrimEnd('0');
        if (digits.Length > MostDecidingDigits)
            digits = digits.Substring(0, MostDecidingDigits) + "1";
        int scale = (int)point - digits.Length;
        return NearestDouble(Natural(digits, 10).Scale(10, scale), new BigNatural(1).Scale(10, -scale));
    }

    private static double Integer(string digits, int radix)
    {
        double value = 0;
        foreach (char digit in digits)
            value = value * radix + DigitValue(digit);
        if (value <= JsNumber.MAX_SAFE_INTEGER)
            return value;
        digits = digits.TrimStart('0');
        return digits.Length >= OverflowingDigits
            ? double.PositiveInfinity
            : NearestDouble(Natural(digits, radix), new BigNatural(1));
    }

    private static BigNatural Natural(string digits, int radix)
    {
        var value = new BigNatural(0);
        foreach (char digit in digits)
            value.MultiplyAdd((uint)radix, (uint)DigitValue(digit));
        return value;
    }

    private static double NearestDouble(BigNatural numerator, BigNatural denominator)
    {
        const int LeastExponent = -1022,
            GreatestExponent = 1023,
            FractionBits = 52;

        // Bring the quotient into [1, 2), or below that if it is subnormal.
        int exponent = Math.Max(numerator.BitLength - denominator.BitLength, LeastExponent);
        numerator.Scale(2, -exponent);
        denominator.Scale(2, exponent);
        if (exponent > LeastExponent && numerator.CompareTo(denominator) < 0)
        {
            numerator.MultiplyAdd(2);
            exponent--;
        }
        if (exponent > GreatestExponent)
            return double.PositiveInfinity;

        long mantissa = 0;
        for (int bit = 0; bit <= FractionBits; bit++)
        {
            mantissa = mantissa * 2 + numerator.Reduce(denominator);
            numerator.MultiplyAdd(2);
        }
        if (numerator.CompareTo(denominator) + (mantissa & 1) > 0)
            mantissa++;

        // The mantissa's leading bit, and any carry from rounding, add themselves to the exponent field.
        return BitConverter.Int64BitsToDouble(((long)(exponent - LeastExponent) << FractionBits) + mantissa);
    }
}
