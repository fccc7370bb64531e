/// <summary>Love points go by the frame clock, and pregnancy by the world clock.</summary>
public partial class Procreation : MonoBehaviour
{
    public float m_updateInterval = 30,
        m_totalCheckRange = 10,
        m_partnerCheckRange = 3,
        m_pregnancyChance = 0.33f,
        m_pregnancyDuration = 60,
        m_spawnOffset = 2;
    public int m_maxCreatures = 5,
        m_requiredLovePoints = 3;
    public GameObject m_offspring;

    private void Awake() => InvokeRepeating(nameof(Procreate), m_updateInterval * 1.25f, m_updateInterval);

    private void Procreate()
    {
        (ZNetView view, Tameable tame) = (GetComponent<ZNetView>(), GetComponent<Tameable>());
        if (!view.IsOwner() || !tame.IsTamed())
            return;
        ZDO zdo = view.GetZDO();
        if (zdo.GetLong("pregnant") is var conceived and not 0)
        {
            if (WorldClock.SecondsSince(conceived) <= m_pregnancyDuration)
                return;
            zdo.Set("pregnant", 0L);
            // No wall is looked for.
            Instantiate(m_offspring, transform.position - transform.forward * m_spawnOffset, Quaternion.identity)
                .GetComponent<Character>()
                .SetTamed(true);
        }
        else if (!tame.IsHungry() && Random.value > m_pregnancyChance && HasRoomAndPartner())
        {
            int love = (zdo.GetInt("lovePoints") + 1) % m_requiredLovePoints;
            zdo.Set("lovePoints", love);
            if (love == 0)
                zdo.Set("pregnant", ZNet.instance.GetTime().Ticks);
        }
    }

    private bool HasRoomAndPartner() =>
        Count(gameObject, m_totalCheckRange) + Count(m_offspring, m_totalCheckRange) < m_maxCreatures
        && Count(gameObject, m_partnerCheckRange) >= 2;

    private int Count(GameObject kind, float range) =>
        Character
            .GetAllCharacters()
            .Count(other =>
                Utils.GetPrefabName(other.gameObject) == Utils.GetPrefabName(kind)
                && Vector3.Distance(other.transform.position, transform.position) <= range
            );
}
