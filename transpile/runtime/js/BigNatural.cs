using System;
using System.Text;

namespace ValheimTs;

/// <summary>
/// An unsigned integer of any size, changed in place, for exact conversions between doubles and text.
/// System.Numerics has one, but a plugin cannot count on the game shipping that assembly.
/// </summary>
internal sealed class BigNatural
{
    /// <summary>Lowest first. Those from <see cref="length"/> on are zero, and the one before is not.</summary>
    private uint[] limbs = new uint[8];
    private int length;

    public BigNatural(ulong value)
    {
        for (; value != 0; value >>= 32)
            limbs[length++] = (uint)value;
    }

    public bool IsZero => length == 0;

    public int BitLength
    {
        get
        {
            if (IsZero)
                return 0;
            int bits = 32 * (length - 1);
            for (uint top = limbs[length - 1]; top != 0; top >>= 1)
                bits++;
            return bits;
        }
    }

    public BigNatural MultiplyAdd(uint factor, uint addend = 0)
    {
        ulong carry = addend;
        for (int index = 0; index < length; index++)
        {
            carry += (ulong)limbs[index] * factor;
            limbs[index] = (uint)carry;
            carry >>= 32;
        }
        if (carry == 0)
            return this;
        if (length == limbs.Length)
            Array.Resize(ref limbs, 2 * length);
        limbs[length++] = (uint)carry;
        return this;
    }

    /// <summary>Multiplies by a power of <paramref name="radix"/>. A negative exponent changes nothing.</summary>
    public BigNatural Scale(uint radix, int exponent)
    {
        while (exponent > 0)
        {
            uint factor = 1;
            for (uint limit = uint.MaxValue / radix; exponent > 0 && factor <= limit; exponent--)
                factor *= radix;
            MultiplyAdd(factor);
        }
        return this;
    }

    /// <summary>Leaves the remainder and returns the quotient, which must be small.</summary>
    public int Reduce(BigNatural divisor)
    {
        int quotient = 0;
        for (; CompareTo(divisor) >= 0; quotient++)
            Subtract(divisor);
        return quotient;
    }

    public int CompareTo(BigNatural other)
    {
        if (length != other.length)
            return length - other.length;
        int index = length - 1;
        while (index >= 0 && limbs[index] == other.limbs[index])
            index--;
        return index < 0 ? 0 : limbs[index].CompareTo(other.limbs[index]);
    }

    /// <summary>The sign of <c>a + b - c</c>.</summary>
    public static int CompareSum(BigNatural a, BigNatural b, BigNatural c)
    {
        long carry = 0;
        bool hasRest = false;
        for (int index = 0; index < a.length || index < b.length || index < c.length; index++)
        {
            carry += (long)a.Limb(index) + b.Limb(index) - c.Limb(index);
            hasRest |= (uint)carry != 0;
            carry >>= 32;
        }
        return carry != 0 ? Math.Sign(carry)
            : hasRest ? 1
            : 0;
    }

    /// <summary>Returns the decimal digits, and leaves zero.</summary>
    public string TakeDigits()
    {
        var digits = new StringBuilder();
        while (!IsZero)
            digits.Insert(0, Js.Text(DivideBy(1_000_000_000)).PadLeft(9, '0'));
        return digits.ToString().TrimStart('0');
    }

    private uint Limb(int index) => index < length ? limbs[index] : 0;

    private void Subtract(BigNatural smaller)
    {
        long borrow = 0;
        for (int index = 0; index < length; index++)
        {
            borrow += (long)limbs[index] - smaller.Limb(index);
            limbs[index] = (uint)borrow;
            borrow >>= 32;
        }
        DropLeadingZeros();
    }

    private long DivideBy(uint divisor)
    {
        ulong rest = 0;
        for (int index = length - 1; index >= 0; index--)
        {
            rest = rest << 32 | limbs[index];
            limbs[index] = (uint)(rest / divisor);
            rest %= divisor;
        }
        DropLeadingZeros();
        return (long)rest;
    }

    private void DropLeadingZeros()
    {
        while (length > 0 && limbs[length - 1] == 0)
            length--;
    }
}
