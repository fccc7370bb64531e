using System;
using System.IO;
using System.Reflection;
using BepInEx.Bootstrap;
using BepInEx.Configuration;
using BepInEx.Logging;
using UnityEngine;

[assembly: AssemblyVersion("5.4.22.0")]

namespace BepInEx;

[AttributeUsage(AttributeTargets.Class)]
public partial class BepInPlugin(string GUID, string Name, string Version) : Attribute
{
    public string GUID { get; protected set; } = GUID;
    public string Name { get; protected set; } = Name;
    public Version Version { get; protected set; } =
        System.Version.TryParse(Version, out Version parsed) ? parsed : null;
}

[AttributeUsage(AttributeTargets.Class, AllowMultiple = true)]
public partial class BepInDependency(
    string DependencyGUID,
    BepInDependency.DependencyFlags Flags = BepInDependency.DependencyFlags.HardDependency
) : Attribute
{
    [Flags]
    public enum DependencyFlags
    {
        HardDependency = 1,
        SoftDependency = 2,
    }

    public BepInDependency(string DependencyGUID, string MinimumDependencyVersion)
        : this(DependencyGUID) => MinimumVersion = new Version(MinimumDependencyVersion);

    public string DependencyGUID { get; protected set; } = DependencyGUID;
    public DependencyFlags Flags { get; protected set; } = Flags;
    public Version MinimumVersion { get; protected set; } = new();
}

[AttributeUsage(AttributeTargets.Class, AllowMultiple = true)]
public partial class BepInIncompatibility(string IncompatibilityGUID) : Attribute
{
    public string IncompatibilityGUID { get; protected set; } = IncompatibilityGUID;
}

public partial class PluginInfo
{
    public BepInPlugin Metadata { get; internal set; }
    public string Location { get; internal set; }
    public BaseUnityPlugin Instance { get; internal set; }
}

public abstract partial class BaseUnityPlugin : MonoBehaviour
{
    protected BaseUnityPlugin()
    {
        BepInPlugin metadata = GetType().GetCustomAttribute<BepInPlugin>();
        Info = Chainloader.PluginInfos[metadata.GUID];
        Logger = Logging.Logger.CreateLogSource(metadata.Name);
        Config = new ConfigFile(Path.Combine(Paths.ConfigPath, metadata.GUID + ".cfg"), false, metadata);
    }

    public PluginInfo Info { get; }
    public ConfigFile Config { get; }
    protected ManualLogSource Logger { get; }
}

public static partial class Paths
{
    public static string GameRootPath { get; private set; }
    public static string BepInExRootPath => Path.Combine(GameRootPath, "BepInEx");
    public static string ConfigPath => Path.Combine(BepInExRootPath, "config");
    public static string PluginPath => Path.Combine(BepInExRootPath, "plugins");

    internal static void SetGameRoot(string folder) => GameRootPath = folder;
}
