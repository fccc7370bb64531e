public partial class PrivateArea : MonoBehaviour
{
    public float m_radius = 10;
    public bool m_enabledByDefault;
    public CircleProjector m_areaMarker;
    public GameObject m_enabledEffect,
        m_inRangeEffect;
    private static readonly List<PrivateArea> m_allAreas = new();
    private ZNetView m_nview;
    private Piece m_piece;

    public static bool CheckAccess(Vector3 point, float radius = 0, bool flash = true, bool wardCheck = false)
    {
        var refusing = new List<PrivateArea>();
        bool admitted = false;
        foreach (PrivateArea ward in m_allAreas)
        {
            if (!ward.IsEnabled() || !ward.IsInside(point, radius))
                continue;
            if (ward.HaveLocalAccess())
                admitted = true;
            else
                refusing.Add(ward);
        }
        if (refusing.Count == 0 || (admitted && !wardCheck))
            return true;
        if (flash)
            refusing.ForEach(ward => ward.FlashShield(false));
        return false;
    }

    private void Awake()
    {
        (m_nview, m_piece) = (GetComponent<ZNetView>(), GetComponent<Piece>());
        if (!m_nview.IsValid())
            return;
        m_areaMarker?.gameObject.SetActive(false);
        m_inRangeEffect?.SetActive(false);
        m_allAreas.Add(this);
        m_nview.Register("FlashShield", RPC_FlashShield);
        if (m_enabledByDefault && m_nview.IsOwner())
            m_nview.GetZDO().Set(ZDOVars.s_enabled, true);
    }

    private void OnDestroy() => m_allAreas.Remove(this);

    private bool IsEnabled() => m_nview.IsValid() && m_nview.GetZDO().GetBool(ZDOVars.s_enabled);

    private bool IsInside(Vector3 point, float radius) =>
        Utils.DistanceXZ(transform.position, point) < m_radius + radius;

    private bool HaveLocalAccess() => m_piece.IsCreator() || IsPermitted(Player.m_localPlayer.GetPlayerID());

    private void FlashShield(bool flashConnected) => m_nview.InvokeRPC(ZNetView.Everybody, "FlashShield");

    private void RPC_FlashShield(long uid) => ZLog.Log("A ward flashes.");

    private bool IsPermitted(long playerID) =>
        Enumerable
            .Range(0, m_nview.GetZDO().GetInt(ZDOVars.s_permitted))
            .Any(index => m_nview.GetZDO().GetLong("pu_id" + index) == playerID);
}

/// <summary>Holds a ring's parts, and draws nothing.</summary>
public partial class CircleProjector : MonoBehaviour
{
    public float m_radius = 5;
    public int m_nrOfSegments = 20;
    public GameObject m_prefab;
    public LayerMask m_mask;
}

/// <summary>Where the raven lands to give a hint.</summary>
public partial class GuidePoint : MonoBehaviour { }
