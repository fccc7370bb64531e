using System;
using System.Collections.Generic;
using System.Globalization;
using System.Text.RegularExpressions;

namespace BepInEx.Configuration;

public partial class TypeConverter
{
    public Func<object, Type, string> ConvertToString { get; set; }
    public Func<string, Type, object> ConvertToObject { get; set; }
}

public static partial class TomlTypeConverter
{
    private const string Escaped = "\0\a\b\t\n\v\f\r'\"",
        EscapeLetters = "0abtnvfr'\"";

    private static readonly Dictionary<Type, TypeConverter> Converters = new()
    {
        [typeof(string)] = new()
        {
            ConvertToString = (value, _) => Escape((string)value ?? ""),
            ConvertToObject = (text, _) => Unescape(text),
        },
        [typeof(bool)] = new()
        {
            ConvertToString = (value, _) => (bool)value ? "true" : "false",
            ConvertToObject = (text, _) => bool.Parse(text),
        },
        [typeof(Enum)] = Plain((text, type) => Enum.Parse(type, text, ignoreCase: true)),
        [typeof(int)] = Plain((text, _) => int.Parse(text)),
        [typeof(long)] = Plain((text, _) => long.Parse(text)),
        // These parsers allow thousands separators, which is how BepInEx comes to read 1,5 as 15.
        [typeof(float)] = Plain((text, _) => float.Parse(text, CultureInfo.InvariantCulture)),
        [typeof(double)] = Plain((text, _) => double.Parse(text, CultureInfo.InvariantCulture)),
    };

    public static bool CanConvert(Type type) => GetConverter(type) != null;

    public static string ConvertToString(object value, Type valueType) =>
        GetConverter(valueType).ConvertToString(value, valueType);

    public static object ConvertToValue(string value, Type valueType) =>
        GetConverter(valueType).ConvertToObject(value, valueType);

    public static T ConvertToValue<T>(string value) => (T)ConvertToValue(value, typeof(T));

    public static TypeConverter GetConverter(Type valueType) =>
        Converters.TryGetValue(valueType.IsEnum ? typeof(Enum) : valueType, out var found) ? found : null;

    public static bool AddConverter(Type type, TypeConverter converter)
    {
        if (CanConvert(type))
            return false;
        Converters.Add(type, converter);
        return true;
    }

    private static TypeConverter Plain(Func<string, Type, object> parse) =>
        new()
        {
            ConvertToString = (value, _) => Convert.ToString(value, CultureInfo.InvariantCulture),
            ConvertToObject = parse,
        };

    private static string Escape(string text) =>
        Regex.Replace(text, $"[{Escaped}]", match => "\\" + EscapeLetters[Escaped.IndexOf(match.Value[0])]);

    private static string Unescape(string text)
    {
        bool isWindowsPath = Regex.IsMatch(text, @"^""?\w:\\(?!\\)(?!.+\\\\)");
        return isWindowsPath
            ? text
            : Regex.Replace(text, $@"\\([\\{EscapeLetters}])", match =>
                EscapeLetters.IndexOf(match.Value[1]) is var index and >= 0 ? Escaped[index].ToString() : "\\"
            );
    }
}
