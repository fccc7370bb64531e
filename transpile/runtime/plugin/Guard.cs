using System;
using System.Collections.Generic;

namespace ValheimTs;

/// <summary>
/// Logs the exceptions that leave a mod's code. Each is logged once, because most places run on every frame.
/// </summary>
internal static class Guard
{
    static readonly HashSet<string> Reported = [];

    /// <summary>For an exception that is kept from the game: once for each place.</summary>
    public static void Report(string location, Exception exception)
    {
        if (IsFirst(location))
            Log(location, exception);
    }

    /// <summary>
    /// For an exception that goes on to the game: once for each path, because one line may hand over many callbacks.
    /// </summary>
    public static void ReportPassing(string location, Exception exception)
    {
        if (IsFirst(location + SourceTrace.Of(exception)))
            Log(location, exception);
    }

    public static string Summarise(Exception exception)
    {
        if (exception is JsError)
            return exception.ToString();
        var cause = exception.GetBaseException();
        return $"{cause.GetType().Name}: {cause.Message}";
    }

    static bool IsFirst(string occurrence)
    {
        lock (Reported)
            return Reported.Add(occurrence);
    }

    static void Log(string location, Exception exception)
    {
        string cause = Summarise(exception) + SourceTrace.Of(exception);
        JsConsole.Sink(JsLogLevel.Error, $"Exception at {location} (further ones there are not logged): {cause}");
    }
}
