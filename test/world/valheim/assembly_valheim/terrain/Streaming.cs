public partial class ZoneSystem
{
    private readonly Dictionary<ZoneId, List<ZDO>> m_loadingObjectsInZones = new();

    /// <summary>How long the terrain thread takes over one zone.</summary>
    private float terrainSeconds = Tick / 2;

    internal HashSet<ZoneId> GeneratedZones => m_generatedZones;

    public void SetLoadingInZone(ZDO zdo)
    {
        if (!m_loadingObjectsInZones.TryGetValue(zdo.GetSector(), out List<ZDO> loading))
            m_loadingObjectsInZones[zdo.GetSector()] = loading = new();
        loading.Add(zdo);
    }

    public void UnsetLoadingInZone(ZDO zdo)
    {
        foreach (var zone in m_loadingObjectsInZones.ToList())
            if (zone.Value.Remove(zdo) && zone.Value.Count == 0)
                m_loadingObjectsInZones.Remove(zone.Key);
    }
}

/// <summary>Has no rooms. Its zone counts as not loaded for as long as they would take to stream in.</summary>
public partial class DungeonGenerator : MonoBehaviour
{
    private const float StreamingSeconds = 2;

    private ZDO m_zdoSetToBeLoadingInZone;

    private void Awake()
    {
        ZoneSystem.instance.SetLoadingInZone(m_zdoSetToBeLoadingInZone = GetComponent<ZNetView>().GetZDO());
        Invoke(nameof(OnDestroy), StreamingSeconds);
    }

    private void OnDestroy()
    {
        if (m_zdoSetToBeLoadingInZone is not null)
            ZoneSystem.instance?.UnsetLoadingInZone(m_zdoSetToBeLoadingInZone);
        m_zdoSetToBeLoadingInZone = null;
    }
}

public partial class Heightmap
{
    /// <summary>Here terrain is rebuilt at once.</summary>
    public static bool HaveQueuedRebuild(Vector3 point, float radius) => false;
}
