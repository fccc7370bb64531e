using System.Collections.Generic;
using BepInEx;
using HarmonyLib;
using UnityEngine;

/// <summary>Holds one far zone without any care, and makes each of the known mistakes on request.</summary>
[BepInPlugin("test.loader", "Loader", "1.0.0")]
[HarmonyPatch]
public class Loader : BaseUnityPlugin
{
    public static Vector3 Site;
    public static int Listings;
    public static bool Pokes = true,
        WaitsForGround = true,
        Claims,
        AsksIfReady,
        WidensActiveArea;

    private void Awake() => new Harmony("test.loader").CreateClassProcessor(typeof(Loader)).Patch();

    [HarmonyPrefix, HarmonyPatch(typeof(ZNetScene), "CreateObjects")]
    private static void List(List<ZDO> currentNearObjects)
    {
        if (Listings > 0 && Pokes)
            AccessTools
                .Method(typeof(ZoneSystem), "PokeLocalZone")
                .Invoke(ZoneSystem.instance, new object[] { ZoneSystem.GetZone(Site) });
        if (AsksIfReady)
            ZNetScene.instance.IsAreaReady(Site);
        if (WaitsForGround && !Heightmap.FindHeightmap(Site))
            return;
        var found = new List<ZDO>();
#if VALHEIM_1_0
        ZDOMan.instance.FindSectorObjects(ZoneSystem.GetZone(Site), new SimulationDistance(0, 0, true), found);
#else
        ZDOMan.instance.FindSectorObjects(ZoneSystem.GetZone(Site), 0, 0, found);
#endif
        for (int i = 0; i < Listings; i++)
            currentNearObjects.AddRange(found);
        if (Claims)
            found.ForEach(zdo => zdo.SetOwner(ZNet.GetUID()));
    }

    [HarmonyPostfix, HarmonyPatch(typeof(ZNetScene), "OutsideActiveArea", typeof(Vector3))]
    private static void Widen(ref bool __result) => __result &= !WidensActiveArea;
}
