using System.IO;
using System.Linq;
using BepInEx;
using BepInEx.Bootstrap;
using BepInEx.Configuration;

/// <summary>Reads and edits settings as ConfigurationManager does, and sends the mod's requests without its screens.</summary>
[BepInPlugin("test.panel", "Panel", "1.0.0")]
public class Panel : BaseUnityPlugin
{
    private const string Guid = "valheimts.awayfromhome",
        Channel = Guid + " channel";

    public static int StatusesReceived = -1;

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

    public static string[] ActiveParts(Piece piece) =>
        piece.GetComponentsInChildren<UnityEngine.Transform>().Skip(1).Select(part => part.name).ToArray();

    public static void RequestLeash(ZDOID stone, int shape, float halfWidth, float halfDepth, float rotation)
    {
        var packet = new ZPackage();
        packet.Write("set leash");
        packet.Write(stone);
        packet.Write(shape);
        foreach (float number in new[] { halfWidth, halfDepth, rotation })
            packet.Write(number);
        ZNet.instance.GetServerRPC().Invoke(Channel, packet);
    }

    /// <summary>Takes over the channel, and counts the stones that the server describes.</summary>
    public static void Listen() =>
        ZNet
            .instance.GetServerRPC()
            .Register<ZPackage>(Channel, (_, packet) =>
            {
                if (packet.ReadString() != "standing")
                    return;
                var header = (packet.ReadLong(), packet.ReadBool(), packet.ReadDouble());
                for (int counted = packet.ReadInt(); counted > 0; counted--)
                    packet.ReadZDOID();
                StatusesReceived = packet.ReadInt();
            });

    private static ConfigFile Settings => Chainloader.PluginInfos[Guid].Instance.Config;

    private static ConfigEntryBase Entry(string name) => Settings[Settings.Keys.Single(key => key.Key == name)];
}
