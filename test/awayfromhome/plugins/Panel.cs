using System.IO;
using System.Linq;
using BepInEx;
using BepInEx.Bootstrap;
using BepInEx.Configuration;

/// <summary>Reads and edits settings as ConfigurationManager does.</summary>
[BepInPlugin("test.panel", "Panel", "1.0.0")]
public class Panel : BaseUnityPlugin
{
    private const string Guid = "valheimts.awayfromhome";

    public static string Shows(string name) => Entry(name).GetSerializedValue();

    public static void Edit(string name, string value) => Entry(name).SetSerializedValue(value);

    public static void Save() => Settings.Save();

    public static void SaveWhileLocked()
    {
        using (File.Open(Settings.ConfigFilePath, FileMode.Open, FileAccess.Read, FileShare.None))
            Settings.Save();
    }

    public static void Reload() => Settings.Reload();

    public static bool IsLocked(string name)
    {
        object tags = Entry(name)
            .Description.Tags.Single(tag => tag.GetType().Name == "ConfigurationManagerAttributes");
        return (bool)tags.GetType().GetField("ReadOnly").GetValue(tags);
    }

    private static ConfigFile Settings => Chainloader.PluginInfos[Guid].Instance.Config;

    private static ConfigEntryBase Entry(string name) => Settings[Settings.Keys.Single(key => key.Key == name)];
}
