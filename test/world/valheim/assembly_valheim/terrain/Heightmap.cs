using UnityEngine.Headless;

/// <summary>The harness supplies the land; nothing is generated from a seed.</summary>
public partial class WorldGenerator
{
    private static WorldGenerator m_instance;
    internal readonly Func<float, float, float> height, lava;

    internal WorldGenerator(Func<float, float, float> height, Func<float, float, float> lava) => (m_instance, this.height, this.lava) = (this, height, lava);

    public static WorldGenerator instance => m_instance;

    public float GetHeight(float wx, float wy) => height(wx, wy);

    /// <summary>Above 0 the sea is hot. The game's ring round (0, 4000) also wavers by 100 m.</summary>
    public static float GetAshlandsOceanGradient(Vector3 pos) => GetAshlandsOceanGradient(pos.x, pos.z);
    public static float GetAshlandsOceanGradient(float x, float y) => (new Vector2(x, y - 4000).magnitude - 12000) / 300;
}

public partial class Heightmap : MonoBehaviour
{
    internal const int Side = 65;
    private static readonly List<Heightmap> s_heightmaps = new();
    internal float[] edits;
    internal bool lavaCleared = false;
    private float[] m_heights;
    private Vector3 corner;

    public static List<Heightmap> GetAllHeightmaps() => s_heightmaps;

    public static Heightmap FindHeightmap(Vector3 point)
    {
        foreach (Heightmap map in s_heightmaps)
            if (map.IsPointInside(point)) return map;
        return null;
    }

    public bool IsPointInside(Vector3 point, float radius = 0) =>
        Mathf.Abs(point.x - corner.x - 32) <= 32 + radius && Mathf.Abs(point.z - corner.z - 32) <= 32 + radius;

    public float GetLava(Vector3 worldPos) => lavaCleared ? 0 : WorldGenerator.instance.lava(worldPos.x, worldPos.z);
    public bool IsLava(Vector3 worldPos, float lavaValue = 0.6f) => GetLava(worldPos) > lavaValue;

    public float GetHeight(int x, int y)
    {
        const float NotComputed = 0;
        ref float height = ref (m_heights ??= new float[Side * Side])[y * Side + x];
        if (height == NotComputed) height = WorldGenerator.instance.height(corner.x + x, corner.z + y) + (edits?[y * Side + x] ?? 0);
        return height;
    }

    public void Regenerate()
    {
        m_heights = null;
        GetComponent<HeightFieldCollider>().Shape(Side - 1, GetHeight);
    }

    private void Awake()
    {
        corner = transform.position - new Vector3(32, 0, 32);
        s_heightmaps.Add(this);
        gameObject.AddComponent<HeightFieldCollider>();
        Regenerate();
        Physics.SyncTransforms();
    }

    private void OnDestroy() => s_heightmaps.Remove(this);
}

/// <summary>Applies what players dug and raised in one zone. Without terrain under it when it wakes, it never does.</summary>
public partial class TerrainComp : MonoBehaviour
{
    private static readonly List<TerrainComp> s_instances = new();
    private ZNetView m_nview;
    private Heightmap m_hmap;
    private uint m_lastDataRevision;

    private void Awake()
    {
        (m_nview, m_hmap) = (GetComponent<ZNetView>(), Heightmap.FindHeightmap(transform.position));
        if (!m_hmap)
        {
            ZLog.LogWarning("Terrain compiler could not find hmap");
            return;
        }
        if (s_instances.Find(other => other.m_hmap == m_hmap) is { } earlier) ZNetScene.instance.Destroy(earlier.gameObject);
        s_instances.Add(this);
        Update();
    }

    private void OnDestroy() => s_instances.Remove(this);

    private void Update()
    {
        if (m_nview.GetZDO() is not { } zdo || zdo.DataRevision == m_lastDataRevision) return;
        m_lastDataRevision = zdo.DataRevision;
        if (zdo.GetByteArray(ZDOVars.s_TCData) is not { } packed) return;
        var data = new ZPackage(Utils.Decompress(packed));
        _ = (data.ReadInt(), data.ReadInt(), data.ReadVector3(), data.ReadSingle());
        // As in the game, a compiler that woke without ground throws here.
        m_hmap.edits = new float[data.ReadInt()];
        for (int i = 0; i < m_hmap.edits.Length; i++)
            if (data.ReadBool()) m_hmap.edits[i] = Mathf.Clamp(data.ReadSingle() + data.ReadSingle(), -8, 8);
        m_hmap.Regenerate();
    }
}
