using System.Collections.Generic;
using BepInEx;
using HarmonyLib;
using UnityEngine;

/// <summary>Another mod that keeps one zone loaded, and lists its objects without looking for repeats.</summary>
[BepInPlugin("test.zoneloader", "ZoneLoader", "1.0.0")]
[HarmonyPatch(typeof(ZNetScene), "CreateObjects")]
public class ZoneLoader : BaseUnityPlugin
{
    public static Vector3 Point;
    public static int Listings;

    private void Awake() => new Harmony("test.zoneloader").PatchAll(typeof(ZoneLoader).Assembly);

    private static void Prefix(List<ZDO> currentNearObjects)
    {
        if (Listings == 0)
            return;
        var zone = ZoneSystem.GetZone(Point);
        AccessTools.Method(typeof(ZoneSystem), "PokeLocalZone").Invoke(ZoneSystem.instance, new object[] { zone });
        if (!ZoneSystem.instance.IsZoneLoaded(zone))
            return;
        for (int listing = 0; listing < Listings; listing++)
#if VALHEIM_1_0
            ZDOMan.instance.FindSectorObjects(zone, new SimulationDistance(0, 0, true), currentNearObjects);
#else
            ZDOMan.instance.FindSectorObjects(zone, 0, 0, currentNearObjects);
#endif
    }
}
