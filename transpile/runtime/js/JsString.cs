using System;
using System.Runtime.CompilerServices;

namespace ValheimTs;

/// <summary>JS's string methods, which work on UTF-16 units in no culture. This part reads and searches.</summary>
internal static partial class JsString
{
    /// <summary>For <c>&lt;</c> and its like. A missing string is neither less nor greater than any other.</summary>
    public static double Order(string a, string b) => a == null || b == null ? double.NaN : Compare(a, b);

    public static int Compare(string a, string b) => string.CompareOrdinal(a, b);

    public static string ToString(string self) => self;

    public static string Index(string self, double index) =>
        index >= 0 && index < self.Length && (int)index == index ? self.Substring((int)index, 1) : null;

    public static string At(string self, double index) => Index(self, JsIndex.FromEitherEnd(index, self.Length));

    public static string CharAt(string self, double index) => Index(self, JsIndex.Whole(index)) ?? "";

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static double CharCodeAt(string self, int index) =>
        (uint)index < (uint)self.Length ? self[index] : double.NaN;

    public static double CharCodeAt(string self, double index) =>
        index <= -1 ? double.NaN : CharCodeAt(self, JsIndex.Clamp(index, self.Length));

    public static double? CodePointAt(string self, double index)
    {
        int at = JsIndex.Clamp(index, self.Length);
        if (index <= -1 || at == self.Length)
            return null;
        return char.IsSurrogatePair(self, at) ? char.ConvertToUtf32(self, at) : self[at];
    }

    public static JsArray<string> CodePoints(string self)
    {
        var points = new JsArray<string>();
        for (int index = 0, width; index < self.Length; index += width)
        {
            width = char.IsSurrogatePair(self, index) ? 2 : 1;
            points.Push(self.Substring(index, width));
        }
        return points;
    }

    public static int IndexOf(string self, string part, double? position = null) =>
        Find(self, part, JsIndex.Clamp(position ?? 0, self.Length));

    public static int LastIndexOf(string self, string part, double? position = null)
    {
        int index = position is null or double.NaN ? self.Length : JsIndex.Clamp(position.Value, self.Length);
        while (index >= 0 && !HasAt(self, part, index))
            index--;
        return index;
    }

    public static bool Includes(string self, string part, double? position = null) =>
        IndexOf(self, part, position) >= 0;

    public static bool StartsWith(string self, string part, double? position = null) =>
        HasAt(self, part, JsIndex.Clamp(position ?? 0, self.Length));

    public static bool EndsWith(string self, string part, double? endPosition = null) =>
        HasAt(self, part, JsIndex.Clamp(endPosition ?? self.Length, self.Length) - part.Length);

    public static string Slice(string self, double? start = null, double? end = null)
    {
        int from = JsIndex.Relative(start ?? 0, self.Length),
            to = JsIndex.Relative(end ?? self.Length, self.Length);
        return self.Substring(from, Math.Max(to - from, 0));
    }

    public static string Substring(string self, double start, double? end = null)
    {
        int from = JsIndex.Clamp(start, self.Length),
            to = JsIndex.Clamp(end ?? self.Length, self.Length);
        return self.Substring(Math.Min(from, to), Math.Abs(to - from));
    }

    public static string Substr(string self, double start, double? length = null)
    {
        int from = JsIndex.Relative(start, self.Length);
        return self.Substring(from, JsIndex.Clamp(length ?? self.Length, self.Length - from));
    }

    public static JsArray<string> Split(string self, string separator, double? limit = null)
    {
        var parts = new JsArray<string>();
        if (separator == "")
        {
            for (int index = 0; index < self.Length; index++)
                parts.Push(self.Substring(index, 1));
        }
        else
        {
            int start = 0;
            for (int end; (end = Find(self, separator, start)) >= 0; start = end + separator.Length)
            {
                parts.Push(self.Substring(start, end - start));
            }
            parts.Push(self.Substring(start));
        }
        if (limit is double most)
            parts.SetLength(Math.Min(Js.ToUint32(most), parts.Length));
        return parts;
    }

    public static string Trim(string self) => TrimEnd(TrimStart(self));

    public static string TrimStart(string self)
    {
        int start = 0;
        while (start < self.Length && IsSpace(self[start]))
            start++;
        return self.Substring(start);
    }

    public static string TrimEnd(string self)
    {
        int end = self.Length;
        while (end > 0 && IsSpace(self[end - 1]))
            end--;
        return self.Substring(0, end);
    }

    // Unlike char.IsWhiteSpace, this takes in the byte order mark and leaves out U+0085.
    private static bool IsSpace(char unit) =>
        unit
            is ' '
                or (>= '\t' and <= '\r')
                or '\u00a0'
                or '\u1680'
                or (>= '\u2000' and <= '\u200a')
                or '\u2028'
                or '\u2029'
                or '\u202f'
                or '\u205f'
                or '\u3000'
                or '\ufeff';

    private static int Find(string self, string part, int from)
    {
        if (part.Length == 0)
            return from <= self.Length ? from : -1;
        int index = self.IndexOf(part[0], from);
        while (index >= 0 && !HasAt(self, part, index))
            index = self.IndexOf(part[0], index + 1);
        return index;
    }

    private static bool HasAt(string self, string part, int start)
    {
        if (start < 0 || start > self.Length - part.Length)
            return false;
        for (int index = 0; index < part.Length; index++)
        {
            if (self[start + index] != part[index])
                return false;
        }
        return true;
    }
}
