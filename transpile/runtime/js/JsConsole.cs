using System;
using System.Collections.Generic;
using System.Text;

namespace ValheimTs;

internal enum JsLogLevel
{
    Info,
    Warning,
    Error,
}

internal static class JsConsole
{
    /// <summary>Receives each line. A plugin points it at the BepInEx log.</summary>
    public static Action<JsLogLevel, string> Sink = WriteToStandardStream;

    private const int DeepestArray = 2;

    public static void Log(params object[] values) => Sink(JsLogLevel.Info, Format(values));

    public static void Info(params object[] values) => Log(values);

    public static void Debug(params object[] values) => Log(values);

    public static void Warn(params object[] values) => Sink(JsLogLevel.Warning, Format(values));

    public static void Error(params object[] values) => Sink(JsLogLevel.Error, Format(values));

    // Bytes, because Console.Out takes its encoding from the locale and its line ending from the system.
    private static void WriteToStandardStream(JsLogLevel level, string line)
    {
        using var stream =
            level == JsLogLevel.Info ? System.Console.OpenStandardOutput() : System.Console.OpenStandardError();
        byte[] bytes = Encoding.UTF8.GetBytes(line + "\n");
        stream.Write(bytes, 0, bytes.Length);
    }

    private static string Format(object[] values)
    {
        // C# passes a lone null as the array itself.
        var rest = new Queue<object>(values ?? new object[1]);
        var parts = new List<string>();
        if (rest.Count > 1 && rest.Peek() is string)
            parts.Add(FillPlaceholders((string)rest.Dequeue(), rest));
        foreach (object value in rest)
            parts.Add(Show(value));
        return string.Join(" ", parts);
    }

    private static string FillPlaceholders(string pattern, Queue<object> values)
    {
        var text = new StringBuilder();
        for (int index = 0; index < pattern.Length; index++)
        {
            if (pattern[index] != '%' || index + 1 == pattern.Length)
            {
                text.Append(pattern[index]);
                continue;
            }
            char kind = pattern[++index];
            if (kind == '%')
                text.Append('%');
            else if (values.Count > 0 && "sdifoOc".IndexOf(kind) >= 0)
                text.Append(Placeholder(kind, values.Dequeue()));
            else
                text.Append('%').Append(kind);
        }
        return text.ToString();
    }

    private static string Placeholder(char kind, object value) =>
        kind switch
        {
            'd' when value is not long => Show(Js.ToNumber(value)),
            'i' when value is not long => Show(JsNumber.ParseInt(Js.Text(value))),
            'f' => Show(JsNumber.ParseFloat(Js.Text(value))),
            'o' or 'O' => Inspect(value, 0),
            'c' => "",
            _ => Show(value),
        };

    private static string Show(object value) => value as string ?? Inspect(value, 0);

    private static string Inspect(object value, int depth) =>
        value switch
        {
            string text => Quote(text),
            double number when number == 0 && 1 / number < 0 => "-0",
            long big => Js.Text(big) + "n",
            JsTypedArray typed =>
                $"{typed.GetType().Name.Substring("Js".Length)}({Js.Text(typed.Length)}) {InspectArray(typed, depth)}",
            IJsArray array => InspectArray(array, depth),
            JsError error => error.stack,
            _ => Js.Text(value),
        };

    private static string InspectArray(IJsList array, int depth)
    {
        if (array.Length == 0)
            return "[]";
        if (depth > DeepestArray)
            return "[Array]";
        var items = new string[array.Length];
        for (int index = 0; index < items.Length; index++)
            items[index] = Inspect(array.BoxedItem(index), depth + 1);
        string fields = array is JsMatch match
            ? $", index: {Js.Text(match.Index)}, input: {Quote(match.Input)}, groups: {(match.HasNames ? "[Object]" : "undefined")}"
            : "";
        return "[ " + string.Join(", ", items) + fields + " ]";
    }

    private static string Quote(string text)
    {
        string quote =
            !text.Contains("'") ? "'"
            : !text.Contains("\"") ? "\""
            : !text.Contains("`") ? "`"
            : "'";
        string escaped = text.Replace("\\", "\\\\").Replace("\n", "\\n").Replace("\r", "\\r").Replace("\t", "\\t");
        return quote + escaped.Replace(quote, "\\" + quote) + quote;
    }
}
