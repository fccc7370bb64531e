using System;
using System.Text;

namespace ValheimTs;

/// <summary>
/// A finite number that is not negative, as 0.<see cref="Digits"/> times ten to the <see cref="Point"/>.
/// </summary>
internal readonly struct DecimalDigits(string digits, int point)
{
    /// <summary>A double tells apart all decimals of this many digits.</summary>
    public const int SafeDigits = 15;

    /// <summary>The powers of ten that a double holds exactly.</summary>
    public static readonly double[] PowersOfTen =
    {
        1,
        1e1,
        1e2,
        1e3,
        1e4,
        1e5,
        1e6,
        1e7,
        1e8,
        1e9,
        1e10,
        1e11,
        1e12,
        1e13,
        1e14,
        1e15,
        1e16,
        1e17,
        1e18,
        1e19,
        1e20,
        1e21,
        1e22,
    };

    private const ulong HiddenBit = 1UL << 52;
    private const int LeastExponent = -1074;

    public readonly string Digits = digits;
    public readonly int Point = point;

    private static DecimalDigits Zero => new("0", 1);

    public static DecimalDigits Exact(double value)
    {
        if (value == 0)
            return Zero;
        Split(value, out ulong mantissa, out int exponent);
        for (; (mantissa & 1) == 0; mantissa >>= 1)
            exponent++;
        string digits = new BigNatural(mantissa).Scale(2, exponent).Scale(5, -exponent).TakeDigits();
        return new DecimalDigits(digits, digits.Length + Math.Min(exponent, 0));
    }

    /// <summary>The fewest digits that read back as the same double, and of those the closest.</summary>
    public static DecimalDigits Shortest(double value)
    {
        if (value == 0)
            return Zero;
        for (int places = 0; places < PowersOfTen.Length; places++)
        {
            double scaled = value * PowersOfTen[places];
            if (scaled >= PowersOfTen[SafeDigits])
                break;
            long whole = (long)(scaled + 0.5);
            if (whole / PowersOfTen[places] != value)
                continue;
            string digits = Js.Text(whole);
            return new DecimalDigits(digits.TrimEnd('0'), digits.Length - places);
        }
        return ShortestByLongDivision(value);
    }

    /// <summary>Exactly <paramref name="count"/> digits, with a half rounded up.</summary>
    public DecimalDigits Round(int count)
    {
        if (count < 0)
            return new DecimalDigits("", Point - count);
        if (count >= Digits.Length)
            return new DecimalDigits(Digits.PadRight(count, '0'), Point);
        string kept = Digits.Substring(0, count);
        if (Digits[count] < '5')
            return new DecimalDigits(kept, Point);

        kept = kept.TrimEnd('9');
        if (kept == "")
            return new DecimalDigits("1".PadRight(count, '0'), Point + 1);
        string raised = kept.Substring(0, kept.Length - 1) + (char)(kept[kept.Length - 1] + 1);
        return new DecimalDigits(raised.PadRight(count, '0'), Point);
    }

    // Steele and White's method: the value is rest / unit, and any number within the margins reads back as it.
    private static DecimalDigits ShortestByLongDivision(double value)
    {
        Split(value, out ulong mantissa, out int exponent);
        bool isCloserBelow = mantissa == HiddenBit && exponent > LeastExponent;
        // An even mantissa wins ties when it is read back, so its margins include their ends.
        int tie = (mantissa & 1) == 0 ? 1 : 0;
        int point = (int)Math.Ceiling(Math.Log10(value) - 1e-10);

        var rest = new BigNatural(mantissa * 4).Scale(2, exponent).Scale(10, -point);
        var above = new BigNatural(2).Scale(2, exponent).Scale(10, -point);
        var below = new BigNatural(isCloserBelow ? 1u : 2u).Scale(2, exponent).Scale(10, -point);
        var unit = new BigNatural(4).Scale(2, -exponent).Scale(10, point);
        for (; BigNatural.CompareSum(rest, above, unit) + tie > 0; point++)
            unit.MultiplyAdd(10);

        var digits = new StringBuilder();
        while (true)
        {
            int digit = rest.MultiplyAdd(10).Reduce(unit);
            bool mayRoundDown = rest.CompareTo(below.MultiplyAdd(10)) < tie;
            bool mayRoundUp = BigNatural.CompareSum(rest, above.MultiplyAdd(10), unit) + tie > 0;
            if (mayRoundUp && (!mayRoundDown || BigNatural.CompareSum(rest, rest, unit) + digit % 2 > 0))
                digit++;
            digits.Append((char)('0' + digit));
            if (mayRoundDown || mayRoundUp)
                return new DecimalDigits(digits.ToString(), point);
        }
    }

    private static void Split(double value, out ulong mantissa, out int exponent)
    {
        ulong bits = (ulong)BitConverter.DoubleToInt64Bits(value);
        int biased = (int)(bits >> 52);
        mantissa = bits & (HiddenBit - 1) | (biased == 0 ? 0 : HiddenBit);
        exponent = LeastExponent + Math.Max(biased - 1, 0);
    }
}
