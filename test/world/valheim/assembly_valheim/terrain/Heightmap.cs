using UnityEngine.Headless;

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
            if (map.IsPointInside(point))
                return map;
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
        if (height == NotComputed)
            height = WorldGenerator.instance.height(corner.x + x, corner.z + y) + (edits?[y * Side + x] ?? 0);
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
