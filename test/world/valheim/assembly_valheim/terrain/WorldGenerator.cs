/// <summary>The harness supplies the land; nothing is generated from a seed.</summary>
public partial class WorldGenerator
{
    private static WorldGenerator m_instance;
    internal readonly Func<float, float, float> height,
        lava;

    internal WorldGenerator(Func<float, float, float> height, Func<float, float, float> lava) =>
        (m_instance, this.height, this.lava) = (this, height, lava);

    public static WorldGenerator instance => m_instance;

    public float GetHeight(float wx, float wy) => height(wx, wy);

    /// <summary>Above 0 the sea is hot. The game's ring round (0, 4000) also wavers by 100 m.</summary>
    public static float GetAshlandsOceanGradient(Vector3 pos) => GetAshlandsOceanGradient(pos.x, pos.z);

    public static float GetAshlandsOceanGradient(float x, float y) =>
        (new Vector2(x, y - 4000).magnitude - 12000) / 300;
}
