using HarmonyLib;

namespace TestWorld;

internal static class Patches
{
    /// <summary>The plugins' <c>[HarmonyPatch]</c> classes, by whether Harmony has applied them.</summary>
    [Command]
    public static object ListPatches()
    {
        var inUse = new HashSet<Type>(
            Harmony
                .GetAllPatchedMethods()
                .Select(Harmony.GetPatchInfo)
                .SelectMany(info => info.Prefixes.Concat(info.Postfixes))
                .Select(patch => patch.PatchMethod.DeclaringType)
        );
        var declared = Plugins
            .Loaded.SelectMany(plugin => plugin.GetTypes())
            .Where(type => type.IsDefined(typeof(HarmonyPatch)))
            .ToLookup(inUse.Contains, type => $"{type.Assembly.GetName().Name} {type.Name}");
        return new { applied = declared[true], unapplied = declared[false] };
    }
}
