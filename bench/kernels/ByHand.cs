// The kernels of src/kernels/mod.ts, as a C# modder would write them.
using System;
using System.Collections.Generic;
using HarmonyLib;
using UnityEngine;

sealed class Creature
{
    public int Id;
    public string Name;
    public double X,
        Z;
    public bool Tamed;
}

static class ByHand
{
    static readonly List<Creature> creatures = new();
    static readonly List<double> heights = new(),
        smoothed = new();
    static readonly Dictionary<int, double> byId = new();
    static readonly Dictionary<string, int> byName = new();

    public static void Initialise()
    {
        for (var i = 0; i < 1000; i++)
        {
            var spread = i * 7919 % 1009;
            creatures.Add(
                new Creature
                {
                    Id = spread * 31,
                    Name = "creature" + spread % 200,
                    X = spread,
                    Z = spread * 13 % 997,
                    Tamed = i % 3 > 0,
                }
            );
            heights.Add(spread);
            smoothed.Add(0);
        }
    }

    public static double nearest()
    {
        Creature best = null;
        var bestDistance = double.PositiveInfinity;
        foreach (var creature in creatures)
        {
            if (!creature.Tamed)
                continue;
            double dx = creature.X - 500,
                dz = creature.Z - 500;
            var distance = Math.Sqrt(dx * dx + dz * dz);
            if (distance < bestDistance)
            {
                best = creature;
                bestDistance = distance;
            }
        }
        return best?.Id ?? -1;
    }

    public static double countedLoops()
    {
        for (var i = 1; i < heights.Count - 1; i++)
            smoothed[i] = (heights[i - 1] + heights[i] + heights[i + 1]) / 3;
        double total = 0;
        for (var i = 0; i < smoothed.Count; i++)
            total += smoothed[i] * i;
        return total;
    }

    public static double mapByNumber()
    {
        byId.Clear();
        foreach (var creature in creatures)
        {
            byId.TryGetValue(creature.Id, out var sum);
            byId[creature.Id] = sum + creature.X;
        }
        double total = 0;
        foreach (var value in byId.Values)
            total += value;
        return total;
    }

    public static double mapByString()
    {
        byName.Clear();
        foreach (var creature in creatures)
        {
            byName.TryGetValue(creature.Name, out var count);
            byName[creature.Name] = count + 1;
        }
        return byName.Count;
    }

    public static double filterAndSort()
    {
        var tames = creatures.FindAll(creature => creature.Tamed);
        tames.Sort((a, b) => a.X.CompareTo(b.X));
        return tames[10].Id;
    }
}

[HarmonyPatch(typeof(Herd), nameof(Herd.AcceptsByHand))]
static class LeashPatch
{
    static void Postfix(Herd __instance, Vector3 point, ref bool __result) =>
        __result = __result && IsInRange(__instance, point);

    static bool IsInRange(Herd herd, Vector3 point) =>
        !herd.IsTamed() || Vector3.Distance(herd.GetCentre(), point) < herd.GetFloat(1);
}
