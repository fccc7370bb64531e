using System;

namespace UnityEngine;

public enum LogType
{
    Error,
    Assert,
    Warning,
    Log,
    Exception,
}

public partial class Debug
{
    public static void Log(object message) => Application.Report(message, LogType.Log);

    public static void LogWarning(object message) => Application.Report(message, LogType.Warning);

    public static void LogError(object message) => Application.Report(message, LogType.Error);

    public static void LogException(Exception exception) => Application.Report(exception, LogType.Exception);
}
