// A made-up piece of the game for the patch kernel: two equal methods, one for each patch.
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using UnityEngine;

public class Herd
{
    readonly Dictionary<int, float> m_values = new() { [1] = 12f, [2] = 3f };
    public Vector3 m_centre = new(1, 2, 3);
    public bool m_tamed = true;

    public bool IsTamed() => m_tamed;

    public Vector3 GetCentre() => m_centre;

    public float GetFloat(int key, float fallback = 0) => m_values.TryGetValue(key, out var value) ? value : fallback;

    [MethodImpl(MethodImplOptions.NoInlining)]
    public bool AcceptsEmitted(Vector3 point) => point.y >= 0;

    [MethodImpl(MethodImplOptions.NoInlining)]
    public bool AcceptsByHand(Vector3 point) => point.y >= 0;
}
