using System;
using System.Globalization;
using System.Runtime.CompilerServices;

namespace ValheimTs;

/// <summary>JS's null in a variable of type <c>object</c>, where C#'s null stands for undefined.</summary>
internal sealed class JsNull
{
    public static readonly JsNull Value = new();

    private JsNull() { }

    public override string ToString() => "null";
}

/// <summary>JS's conversions and comparisons between values.</summary>
internal static partial class Js
{
    public static string Text(double value) => NumberPrinter.Shortest(value);

    public static string Text(int value) => value.ToString(CultureInfo.InvariantCulture);

    public static string Text(long value) => value.ToString(CultureInfo.InvariantCulture);

    public static string Text(bool value) => value ? "true" : "false";

    public static string Text(object value) =>
        Widen(value) switch
        {
            null => "undefined",
            string text => text,
            double number => Text(number),
            bool flag => Text(flag),
            long big => Text(big),
            Delegate => "[Function]",
            _ => ObjectText(value),
        };

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static bool Truthy(double value) => value > 0 || value < 0;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static bool Truthy(string value) => value != null && value.Length != 0;

    public static bool Truthy(long value) => value != 0;

    public static bool Truthy(object value) =>
        Widen(value) switch
        {
            null or JsNull => false,
            bool flag => flag,
            double number => Truthy(number),
            string text => Truthy(text),
            long big => Truthy(big),
            _ => true,
        };

    /// <summary>Given a constant -0, the C# compiler drops the test for null and finds the two equal.</summary>
    public static bool NumbersEqual(double? a, double? b) => a == b;

    public static bool StrictEquals(object a, object b) =>
        Widen(a) switch
        {
            double number => Widen(b) is double other && number == other,
            string or ValueType => a.Equals(b),
            Delegate function => JsFunction.Same(function, b as Delegate),
            _ => a == b,
        };

    /// <summary>Below, at or above zero, as JS's <c>&lt;</c> orders any two values. NaN if it does not.</summary>
    public static double Compare(object a, object b)
    {
        static object Primitive(object value) => value is null or JsNull or ValueType ? Widen(value) : Text(value);
        static double Difference(double x, double y) => x == y ? 0 : x - y;
        object left = Primitive(a);
        return Primitive(b) switch
        {
            string right when left is string text => JsString.Compare(text, right),
            long right when left is long big => big.CompareTo(right),
            long right => JsBigInt.Compare(ToNumber(left), right),
            var right when left is long big => JsBigInt.Compare(big, ToNumber(right)),
            var right => Difference(ToNumber(left), ToNumber(right)),
        };
    }

    public static string TypeOf(object value) =>
        Widen(value) switch
        {
            null => "undefined",
            double => "number",
            string => "string",
            bool => "boolean",
            long => "bigint",
            Delegate => "function",
            _ => "object",
        };

    public static double ToNumber(string text) => text == null ? double.NaN : NumberParser.WholeText(text);

    public static double ToNumber(object value) =>
        Widen(value) switch
        {
            JsNull => 0,
            double number => number,
            bool flag => flag ? 1 : 0,
            long big => big,
            _ => ToNumber(Text(value)),
        };

    /// <summary>
    /// A stored value as an <c>object</c>. Bit 0 of <paramref name="nullDepths"/> says that it is null and not undefined
    /// when absent, bit 1 says that of its items, and so on.
    /// </summary>
    public static object Boxed(object stored, int nullDepths) =>
        stored == null && (nullDepths & 1) != 0 ? JsNull.Value : WithNulls(Widen(stored), nullDepths >> 1);

    public static object WithNulls(object array, int nullDepths)
    {
        if (nullDepths != 0)
            (array as IJsArray)?.NoteNulls(nullDepths);
        return array;
    }

    public static T Unboxed<T>(object value)
    {
        if (value is JsonArray json && typeof(IJsArray).IsAssignableFrom(typeof(T)))
            return json.As<T>();
        if (value is T stored)
            return stored;
        if (value is null or JsNull)
            return default(T) == null ? default : throw Unreachable();
        var type = Nullable.GetUnderlyingType(typeof(T)) ?? typeof(T);
        return (T)(type.IsEnum ? Enum.ToObject(type, (long)(double)value) : value);
    }

    /// <summary>
    /// The game boxes numbers of every CLR type, and all of them but the 64-bit ones are a JS number.
    /// </summary>
    private static object Widen(object value) =>
        value is int or float or uint or short or ushort or byte or sbyte or Enum
            ? Convert.ToDouble(value, CultureInfo.InvariantCulture)
            : value;

    private static string ObjectText(object value)
    {
        var type = value.GetType();
        string text = value.ToString();
        return type.Assembly == typeof(Js).Assembly && text == type.ToString() ? "[object Object]" : text;
    }
}
