using System.Globalization;
using System.Text;

namespace ValheimTs;

// .NET's invariant casing, mended for the Latin and Greek letters that it leaves alone or cannot lengthen.
internal static partial class JsString
{
    public static string ToUpperCase(string self)
    {
        string upper = self.ToUpperInvariant();
        if (IsAscii(self))
            return upper;
        var text = new StringBuilder();
        for (int index = 0; index < self.Length; index++)
        {
            if (SpecialUpperCase(self[index]) is string special)
                text.Append(special);
            else
                text.Append(upper[index]);
        }
        return text.ToString();
    }

    public static string ToLowerCase(string self)
    {
        string lower = self.ToLowerInvariant();
        if (IsAscii(self))
            return lower;
        var text = new StringBuilder();
        for (int index = 0; index < self.Length; index++)
        {
            if (self[index] == 'Σ' && HasCasedNeighbour(self, index, -1) && !HasCasedNeighbour(self, index, 1))
            {
                text.Append('ς');
            }
            else if (SpecialLowerCase(self[index]) is string special)
                text.Append(special);
            else
                text.Append(lower[index]);
        }
        return text.ToString();
    }

    private static bool IsAscii(string text)
    {
        foreach (char unit in text)
        {
            if (unit > 0x7f)
                return false;
        }
        return true;
    }

    private static string SpecialUpperCase(char letter) =>
        letter switch
        {
            'ß' => "SS",
            '\u00b5' => "\u039c",
            'ı' => "I",
            'ŉ' => "\u02bcN",
            'ſ' => "S",
            'ǰ' => "J\u030c",
            'ς' => "Σ",
            '\u0390' => "\u0399\u0308\u0301",
            '\u03b0' => "\u03a5\u0308\u0301",
            >= 'ﬀ' and <= 'ﬆ' => "FF FI FL FFI FFL ST ST".Split(' ')[letter - 'ﬀ'],
            _ => null,
        };

    private static string SpecialLowerCase(char letter) =>
        letter switch
        {
            'İ' => "i\u0307",
            'ẞ' => "ß",
            '\u2126' => "ω",
            '\u212a' => "k",
            '\u212b' => "å",
            _ => null,
        };

    /// <summary>Whether the word goes on in that direction, looking past accents and apostrophes.</summary>
    private static bool HasCasedNeighbour(string text, int index, int direction)
    {
        for (index += direction; index >= 0 && index < text.Length; index += direction)
        {
            var category = char.GetUnicodeCategory(text[index]);
            bool isIgnored =
                text[index] is '\'' or '.' or ':' or '·' or '‘' or '’'
                || category
                    is UnicodeCategory.NonSpacingMark
                        or UnicodeCategory.EnclosingMark
                        or UnicodeCategory.Format
                        or UnicodeCategory.ModifierLetter
                        or UnicodeCategory.ModifierSymbol;
            if (!isIgnored)
                return category <= UnicodeCategory.TitlecaseLetter;
        }
        return false;
    }
}
