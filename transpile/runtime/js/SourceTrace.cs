using System;
using System.Diagnostics;
using System.Linq;
using System.Reflection;

namespace ValheimTs;

/// <summary>
/// Where a function starts in the TypeScript. The game's Mono reads no debug symbols, but it does say which methods an
/// exception passed through, and an attribute costs nothing until it is asked for.
/// </summary>
[AttributeUsage(AttributeTargets.Method | AttributeTargets.Constructor, Inherited = false)]
internal sealed class SourceAttribute(string file, int line) : Attribute
{
    public readonly string File = file;
    public readonly int Line = line;
}

internal static class SourceTrace
{
    /// <summary>
    /// One line for each function between the throw and the catch, innermost first. Each starts with a line break.
    /// </summary>
    public static string Of(Exception exception)
    {
        var thrown = (exception as JsError)?.Original ?? exception;
        var frames = new StackTrace(thrown, fNeedFileInfo: true).GetFrames() ?? [];
        // Without repeats, so that a deep recursion does not fill the log.
        var places = frames.Select(Describe).Where(place => place != null).Distinct();
        return string.Concat(places.Select(place => $"\n    at {place}"));
    }

    /// <summary>Null for the runtime's own methods and the compiler's glue, which an author did not write.</summary>
    private static string Describe(StackFrame frame)
    {
        var method = frame.GetMethod();
        if (method?.DeclaringType == null)
            return null;
        if (method.Module != typeof(SourceTrace).Module)
            return $"{method.DeclaringType.Name}.{method.Name}";
        if (method.GetCustomAttribute<SourceAttribute>() is not { } source)
            return null;
        bool hasSymbols = frame.GetFileName()?.EndsWith(".ts", StringComparison.Ordinal) ?? false;
        return $"{source.File}:{Js.Text(hasSymbols ? frame.GetFileLineNumber() : source.Line)}";
    }
}
