namespace UnityEngine;

public partial class Application
{
    public delegate void LogCallback(string condition, string stackTrace, LogType type);

    public static event LogCallback logMessageReceived;

    public static bool isBatchMode => Headless.Engine.BatchMode;

    internal static void Report(object message, LogType type) =>
        logMessageReceived?.Invoke(message?.ToString() ?? "Null", "", type);
}
