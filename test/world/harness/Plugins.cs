using System.IO;

namespace TestWorld;

internal static class Plugins
{
    [OutlivesPeer]
    private static class Earlier
    {
        public static readonly HashSet<Guid> ModuleIds = new();
        public static readonly HashSet<int> HashCodes = new();
        public static Func<IEnumerable<Assembly>> Resolver;
        public static bool IsListening;
        public static long Bytes;
    }

    private const long MostBytesInADomain = 24 << 20;

    public static readonly List<Assembly> Loaded = new();

    /// <summary>Mono cannot unload a copy, and each one makes the next slower to start, until a new domain costs less.</summary>
    public static bool HavePiledUp => Earlier.Bytes > MostBytesInADomain;

    /// <summary>Some may need a soft dependency that is not installed.</summary>
    public static IEnumerable<Type> LoadableTypesOf(Assembly plugin) =>
        HarmonyLib.AccessTools.GetTypesFromAssembly(plugin);

    /// <summary>BepInEx's preloader lets plugins find each other, and the libraries beside them.</summary>
    public static void ResolveAmong(Func<IEnumerable<Assembly>> assemblies)
    {
        Earlier.Resolver = assemblies;
        if (Earlier.IsListening)
            return;
        Earlier.IsListening = true;
        AppDomain.CurrentDomain.AssemblyResolve += (_, wanted) =>
            Earlier.Resolver().FirstOrDefault(each => each.GetName().Name == new AssemblyName(wanted.Name).Name);
    }

    /// <summary>Loads a new copy, with statics of its own, even where an earlier peer loaded the same file.</summary>
    public static Assembly Load(string path)
    {
        byte[] image = File.ReadAllBytes(path);
        bool renamed = Earlier.ModuleIds.Any(id => Rename(image, id));
        string symbols = Path.ChangeExtension(path, ".pdb");
        Assembly plugin = Assembly.Load(image, File.Exists(symbols) ? File.ReadAllBytes(symbols) : null);
        Earlier.Bytes += image.Length;
        if (!renamed)
            Earlier.ModuleIds.Add(plugin.ManifestModule.ModuleVersionId);
        // MonoMod tells assemblies of one name apart by hash code. Mono derives that from an address, so it can repeat.
        if (!Earlier.HashCodes.Add(plugin.GetHashCode()))
            return Load(path);
        Loaded.Add(plugin);
        return plugin;
    }

    /// <summary>Harmony finds a patch method by its module's id, and would find the earlier copy's. False if the image lacks the id.</summary>
    private static bool Rename(byte[] image, Guid moduleId)
    {
        byte[] id = moduleId.ToByteArray();
        for (
            int start = Array.IndexOf(image, id[0]);
            start >= 0 && start + id.Length <= image.Length;
            start = Array.IndexOf(image, id[0], start + 1)
        )
        {
            if (image[start + 1] != id[1] || !new ArraySegment<byte>(image, start, id.Length).SequenceEqual(id))
                continue;
            Guid.NewGuid().ToByteArray().CopyTo(image, start);
            return true;
        }
        return false;
    }
}
