using System.Collections.Generic;
using System.Linq;
using BepInEx;
using HarmonyLib;

/// <summary>Counts how often the game creates each object.</summary>
[BepInPlugin("test.witness", "Witness", "1.0.0")]
[HarmonyPatch(typeof(ZNetScene), "CreateObject")]
public class Witness : BaseUnityPlugin
{
    private static readonly Dictionary<ZDOID, int> Creations = new();

    public static int MostCreations => Creations.Values.DefaultIfEmpty().Max();

    private void Awake() => new Harmony("test.witness").PatchAll(typeof(Witness).Assembly);

    private static void Prefix(ZDO zdo) =>
        Creations[zdo.m_uid] = Creations.TryGetValue(zdo.m_uid, out int count) ? count + 1 : 1;
}
