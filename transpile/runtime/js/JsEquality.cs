using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace ValheimTs;

/// <summary>JS's SameValueZero for one static type, chosen once so that no comparison boxes.</summary>
internal abstract class JsEquality<T>
{
    public static readonly JsEquality<T> Default = (JsEquality<T>)Choose();

    public abstract bool Same(T a, T b);

    public abstract int Hash(T value);

    public virtual bool IsNaN(T value) => false;

    /// <summary>A Map or a Set stores -0 as 0.</summary>
    public virtual T AsKey(T value) => value;

    public virtual int IndexOf(T[] items, T wanted, int from, int to)
    {
        for (int index = from; index < to; index++)
        {
            if (Same(items[index], wanted))
                return index;
        }
        return -1;
    }

    private static object Choose()
    {
        var type = typeof(T);
        if (type == typeof(double))
            return new NumberEquality();
        if (type == typeof(double?))
            return new OptionalNumberEquality();
        if (type == typeof(long))
            return new BigIntEquality();
        if (type == typeof(string))
            return new StringEquality();
        if (type.IsValueType)
            return new StructEquality();
        bool hasOnlyIdentity = type.IsClass && type != typeof(object) && !typeof(Delegate).IsAssignableFrom(type);
        return hasOnlyIdentity ? new IdentityEquality() : new MixedEquality();
    }

    private sealed class StructEquality : JsEquality<T>
    {
        private readonly EqualityComparer<T> comparer = EqualityComparer<T>.Default;

        public override bool Same(T a, T b) => comparer.Equals(a, b);

        public override int Hash(T value) => comparer.GetHashCode(value);
    }

    private sealed class IdentityEquality : JsEquality<T>
    {
        public override bool Same(T a, T b) => (object)a == (object)b;

        public override int Hash(T value) => RuntimeHelpers.GetHashCode(value);

        public override int IndexOf(T[] items, T wanted, int from, int to)
        {
            for (int index = from; index < to; index++)
            {
                if ((object)items[index] == (object)wanted)
                    return index;
            }
            return -1;
        }
    }

    private sealed class MixedEquality : JsEquality<T>
    {
        public override bool Same(T a, T b) => Js.StrictEquals(a, b) || (IsNaN(a) && IsNaN(b));

        public override bool IsNaN(T value) => value is double.NaN;

        public override T AsKey(T value) => value is 0d ? (T)(object)0d : value;

        public override int Hash(T value) =>
            value switch
            {
                double number => NumberEquality.HashOf(number),
                string or ValueType => value.GetHashCode(),
                Delegate function => JsFunction.Identity(function).GetHashCode(),
                _ => RuntimeHelpers.GetHashCode(value),
            };
    }
}

internal sealed class NumberEquality : JsEquality<double>
{
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static int HashOf(double value)
    {
        int whole = (int)value;
        if (whole == value)
            return whole;
        return double.IsNaN(value) ? 0 : BitConverter.DoubleToInt64Bits(value).GetHashCode();
    }

    public override bool Same(double a, double b) => a == b || (double.IsNaN(a) && double.IsNaN(b));

    public override int Hash(double value) => HashOf(value);

    public override bool IsNaN(double value) => double.IsNaN(value);

    public override double AsKey(double value) => value == 0 ? 0 : value;

    public override int IndexOf(double[] items, double wanted, int from, int to)
    {
        if (double.IsNaN(wanted))
            return base.IndexOf(items, wanted, from, to);
        for (int index = from; index < to; index++)
        {
            if (items[index] == wanted)
                return index;
        }
        return -1;
    }
}

internal sealed class OptionalNumberEquality : JsEquality<double?>
{
    public override bool Same(double? a, double? b) => a == b || (IsNaN(a) && IsNaN(b));

    public override int Hash(double? value) => NumberEquality.HashOf(value ?? 0);

    public override bool IsNaN(double? value) => value is double.NaN;

    public override double? AsKey(double? value) => value == 0 ? 0 : value;
}

internal sealed class BigIntEquality : JsEquality<long>
{
    public override bool Same(long a, long b) => a == b;

    public override int Hash(long value) => value.GetHashCode();
}

internal sealed class StringEquality : JsEquality<string>
{
    public override bool Same(string a, string b) => a == b;

    public override int Hash(string value) => value == null ? 0 : value.GetHashCode();
}
