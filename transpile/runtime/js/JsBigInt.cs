using System;
using System.Text;

namespace ValheimTs;

/// <summary>bigint as a 64-bit integer. Where JS would grow past that, these throw.</summary>
internal static class JsBigInt
{
    public static long Add(long a, long b)
    {
        long sum = a + b;
        // It has overflowed if its sign is that of neither operand.
        return ((a ^ sum) & (b ^ sum)) < 0 ? throw Overflow() : sum;
    }

    public static long Subtract(long a, long b)
    {
        long difference = a - b;
        return ((a ^ b) & (a ^ difference)) < 0 ? throw Overflow() : difference;
    }

    public static long Multiply(long a, long b)
    {
        if (a == -1)
            return Negate(b);
        long product = a * b;
        return a != 0 && product / a != b ? throw Overflow() : product;
    }

    public static long Divide(long a, long b) => b == -1 ? Negate(a) : a / Divisor(b);

    public static long Remainder(long a, long b) => b == -1 ? 0 : a % Divisor(b);

    public static long Negate(long value) => value == long.MinValue ? throw Overflow() : -value;

    public static long Power(long value, long exponent)
    {
        if (exponent < 0)
            throw JsRangeError.Of("Exponent must be non-negative");
        long result = 1;
        while (true)
        {
            if ((exponent & 1) != 0)
                result = Multiply(result, value);
            exponent >>= 1;
            if (exponent == 0)
                return result;
            value = Multiply(value, value);
        }
    }

    public static long ShiftLeft(long value, long bits)
    {
        if (bits < 0)
            return value >> (int)-Math.Max(bits, -63);
        if (value == 0)
            return 0;
        long shifted = value << (int)bits;
        return bits > 63 || shifted >> (int)bits != value ? throw Overflow() : shifted;
    }

    public static long ShiftRight(long value, long bits) => ShiftLeft(value, -Math.Max(bits, -64));

    /// <summary>A number with the sign of <c>a - b</c>, or NaN.</summary>
    public static double Compare(long a, double b)
    {
        // These round a to a double. Only if that makes the two equal can the rounding have hidden a difference.
        if (a != b)
            return a - b;
        return b == -(double)long.MinValue ? -1 : a.CompareTo((long)b);
    }

    public static double Compare(double a, long b) => -Compare(b, a);

    public static long From(bool value) => value ? 1 : 0;

    public static long From(double value)
    {
        if (!JsNumber.IsInteger(value))
        {
            throw JsRangeError.Of(
                $"The number {Js.Text(value)} cannot be converted to a BigInt because it is not an integer"
            );
        }
        return value >= long.MinValue && value < -(double)long.MinValue ? (long)value : throw Overflow();
    }

    public static long From(string text)
    {
        string trimmed = JsString.Trim(text);
        if (trimmed == "")
            return 0;
        int radix = NumberParser.RadixOfPrefix(trimmed, 0);
        int start =
            radix != 10 ? 2
            : trimmed[0] is '+' or '-' ? 1
            : 0;
        if (start == trimmed.Length || NumberParser.EndOfDigits(trimmed, start, radix) != trimmed.Length)
        {
            throw new JsError { name = "SyntaxError", message = $"Cannot convert {text} to a BigInt" };
        }

        // Counting downwards reaches -2^63, which has no positive counterpart.
        long negated = 0;
        for (int index = start; index < trimmed.Length; index++)
        {
            negated = Subtract(Multiply(negated, radix), NumberParser.DigitValue(trimmed[index]));
        }
        return trimmed[0] == '-' ? negated : Negate(negated);
    }

    public static string ToString(long self, double? radix = null)
    {
        int divisor = JsNumber.Radix(radix);
        var text = new StringBuilder();
        for (long rest = self; rest != 0 || text.Length == 0; rest /= divisor)
        {
            text.Insert(0, NumberPrinter.DigitSymbols[(int)Math.Abs(rest % divisor)]);
        }
        return self < 0 ? "-" + text : text.ToString();
    }

    private static long Divisor(long value) => value != 0 ? value : throw JsRangeError.Of("Division by zero");

    private static JsError Overflow() => JsRangeError.Of("The result does not fit in a 64-bit bigint");
}
