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
        if (s_instances.Find(other => other.m_hmap == m_hmap) is { } earlier)
            ZNetScene.instance.Destroy(earlier.gameObject);
        s_instances.Add(this);
        Update();
    }

    private void OnDestroy() => s_instances.Remove(this);

    private void Update()
    {
        if (m_nview.GetZDO() is not { } zdo || zdo.DataRevision == m_lastDataRevision)
            return;
        m_lastDataRevision = zdo.DataRevision;
        if (zdo.GetByteArray(ZDOVars.s_TCData) is not { } packed)
            return;
        var data = new ZPackage(Utils.Decompress(packed));
        _ = (data.ReadInt(), data.ReadInt(), data.ReadVector3(), data.ReadSingle());
        // As in the game, a compiler that woke without ground throws here.
        m_hmap.edits = new float[data.ReadInt()];
        for (int i = 0; i < m_hmap.edits.Length; i++)
            if (data.ReadBool())
                m_hmap.edits[i] = Mathf.Clamp(data.ReadSingle() + data.ReadSingle(), -8, 8);
        m_hmap.Regenerate();
    }
}
