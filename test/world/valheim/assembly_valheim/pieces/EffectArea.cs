public partial class EffectArea : MonoBehaviour
{
    [Flags]
    public enum Type : byte
    {
        None = 0,
        Heat = 1,
        Fire = 2,
        PlayerBase = 4,
        Burning = 8,
        Teleport = 16,
        NoMonsters = 32,
        WarmCozyArea = 64,
        PrivateProperty = 128,
    }

    public Type m_type;
    private static readonly List<EffectArea> s_allAreas = new();
    private static readonly int s_characterMask = LayerMask.GetMask("character_trigger");
    private static readonly Collider[] m_tempColliders = new Collider[128];

    public static List<EffectArea> GetAllAreas() => s_allAreas;

    public static EffectArea IsPointInsideArea(Vector3 p, Type type, float radius = 0)
    {
        for (
            int i = 0, count = Physics.OverlapSphereNonAlloc(p, radius, m_tempColliders, s_characterMask);
            i < count;
            i++
        )
            if (m_tempColliders[i].TryGetComponent(out EffectArea area) && (area.m_type & type) != 0)
                return area;
        return null;
    }

    public float GetRadius() => GetComponent<SphereCollider>().radius;

    private void Awake() => s_allAreas.Add(this);

    private void OnDestroy() => s_allAreas.Remove(this);
}
