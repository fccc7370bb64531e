public partial class Growup : MonoBehaviour
{
    public float m_growTime = 60;
    public GameObject m_grownPrefab;

    private void Start() => InvokeRepeating(nameof(GrowUpdate), 10, 10);

    private void GrowUpdate()
    {
        ZNetView view = GetComponent<ZNetView>();
        if (!view.IsOwner())
            return;
        long born = view.GetZDO().GetLong("spawntime", ZNet.instance.GetTime().Ticks);
        view.GetZDO().Set("spawntime", born);
        if (WorldClock.SecondsSince(born) <= m_growTime)
            return;
        Instantiate(m_grownPrefab, transform.position, transform.rotation)
            .GetComponent<Character>()
            .SetTamed(GetComponent<Character>().IsTamed());
        view.Destroy();
    }
}
