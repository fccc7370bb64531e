using System;

namespace UnityEngine;

public partial struct LayerMask
{
    private static readonly string[] Names =
    {
        "Default",
        "TransparentFX",
        "Ignore Raycast",
        "",
        "Water",
        "UI",
        "",
        "",
        "effect",
        "character",
        "piece",
        "terrain",
        "item",
        "ghost",
        "character_trigger",
        "static_solid",
        "piece_nonsolid",
        "character_ghost",
        "hitbox",
        "skybox",
        "Default_small",
        "WaterVolume",
        "weapon",
        "blocker",
        "pathblocker",
        "viewblock",
        "character_net",
        "character_noenv",
        "vehicle",
        "",
        "",
        "smoke",
    };

    public int value { get; set; }

    public static int NameToLayer(string layerName) => Array.IndexOf(Names, layerName);

    public static string LayerToName(int layer) => Names[layer];

    /// <summary>A misspelt name adds nothing and raises no error, as in Unity.</summary>
    public static int GetMask(params string[] layerNames)
    {
        int mask = 0;
        foreach (string name in layerNames)
            if (NameToLayer(name) is var layer and >= 0)
                mask |= 1 << layer;
        return mask;
    }

    public static implicit operator int(LayerMask mask) => mask.value;

    public static implicit operator LayerMask(int intVal) => new() { value = intVal };
}
