using System.Globalization;
using System.Threading;
using BepInEx.Logging;
using UnityEngine.Headless;

namespace TestWorld;

/// <summary>One running copy of the game, from the start of the program to its end.</summary>
internal static class LocalPeer
{
    private sealed class Listener : ILogListener
    {
        public void LogEvent(object sender, LogEventArgs entry) =>
            Log(entry.Source.SourceName, entry.Level.ToString(), entry.Data?.ToString());

        public void Dispose() { }
    }

    private static CultureInfo language = CultureInfo.InvariantCulture;
    private static int number;

    public static string Name,
        Folder;

    /// <summary>What the driver calls this peer's `hostName`.</summary>
    public static string SteamId => (76561198000000000 + number).ToString();

    /// <summary>Called once a frame until it returns true. The driver can run the world until then.</summary>
    public static Func<bool> Errand;

    [Command]
    public static void Start(
        int id,
        string name,
        string folder,
        string[] plugins,
        int seed,
        bool dedicated,
        string culture = ""
    )
    {
        (number, Name, language, Engine.BatchMode) = (id, name, CultureInfo.GetCultureInfo(culture), dedicated);
        Folder = folder;
        UseCulture();
        UnityEngine.Random.InitState(seed);
        Application.logMessageReceived += (text, _, type) => Log("Unity", LevelOf(text, type), text);
        BepInEx.Logging.Logger.Listeners.Add(new Listener());
        Gui.Attach();
        Seam.StartBepInEx(folder, plugins);
    }

    /// <summary>Returns whether another peer may use this application domain.</summary>
    [Command]
    public static bool Quit()
    {
        Session.LeaveWorld();
        Engine.Quit();
        return Seam.Wipe() && !Plugins.HavePiledUp;
    }

    public static bool Frame(float seconds)
    {
        try
        {
            UseCulture();
            Seam.Frame(seconds);
            if (Errand?.Invoke() == true)
                Errand = null;
        }
        catch (Exception error)
        {
            Errand = null;
            Debug.LogException(error);
        }
        return Errand is not null;
    }

    // All peers share one thread.
    public static void UseCulture() => Thread.CurrentThread.CurrentCulture = language;

    private static void Log(string source, string level, string text) =>
        Entry.Log(
            new JObject
            {
                ["machineId"] = number,
                ["machine"] = Name,
                ["source"] = source,
                ["level"] = level,
                ["text"] = text,
            }
        );

    // The game logs an exception in an RPC handler as an ordinary line.
    private static string LevelOf(string text, LogType type) =>
        type == LogType.Warning ? "Warning"
        : type == LogType.Log && !text.Contains("Exception in ZRpc") ? "Info"
        : "Error";
}
