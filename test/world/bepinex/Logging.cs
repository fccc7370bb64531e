using System;
using System.Collections.Generic;

namespace BepInEx.Logging;

[Flags]
public enum LogLevel
{
    None = 0,
    Fatal = 1,
    Error = 2,
    Warning = 4,
    Message = 8,
    Info = 16,
    Debug = 32,
    All = 63,
}

public interface ILogSource : IDisposable
{
    string SourceName { get; }
    event EventHandler<LogEventArgs> LogEvent;
}

public interface ILogListener : IDisposable
{
    void LogEvent(object sender, LogEventArgs eventArgs);
}

public partial class LogEventArgs(object data, LogLevel level, ILogSource source) : EventArgs
{
    public object Data { get; } = data;
    public LogLevel Level { get; } = level;
    public ILogSource Source { get; } = source;
}

public partial class ManualLogSource(string sourceName) : ILogSource
{
    public string SourceName { get; } = sourceName;

    public event EventHandler<LogEventArgs> LogEvent;

    public void Log(LogLevel level, object data) => LogEvent?.Invoke(this, new LogEventArgs(data, level, this));

    public void LogFatal(object data) => Log(LogLevel.Fatal, data);

    public void LogError(object data) => Log(LogLevel.Error, data);

    public void LogWarning(object data) => Log(LogLevel.Warning, data);

    public void LogMessage(object data) => Log(LogLevel.Message, data);

    public void LogInfo(object data) => Log(LogLevel.Info, data);

    public void LogDebug(object data) => Log(LogLevel.Debug, data);

    public void Dispose() { }
}

public static partial class Logger
{
    public static ICollection<ILogListener> Listeners { get; } = new List<ILogListener>();

    public static ManualLogSource CreateLogSource(string sourceName)
    {
        var source = new ManualLogSource(sourceName);
        source.LogEvent += (sender, entry) =>
        {
            foreach (ILogListener listener in Listeners)
                listener.LogEvent(sender, entry);
        };
        return source;
    }
}
