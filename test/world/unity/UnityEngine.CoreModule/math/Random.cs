namespace UnityEngine;

public static partial class Random
{
    private static System.Random source = new(0);

    public static float value => (float)source.NextDouble();

    public static void InitState(int seed) => source = new System.Random(seed);

    public static float Range(float minInclusive, float maxInclusive) =>
        minInclusive + (maxInclusive - minInclusive) * value;

    public static int Range(int minInclusive, int maxExclusive) => source.Next(minInclusive, maxExclusive);
}
