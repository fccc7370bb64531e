public partial class ObjectDB : MonoBehaviour
{
    public List<GameObject> m_items = new();
    private static ObjectDB m_instance;
    private readonly Dictionary<int, GameObject> m_itemByHash = new();

    public static ObjectDB instance => m_instance;

    public GameObject GetItemPrefab(string name) => GetItemPrefab(name.GetStableHashCode());

    public GameObject GetItemPrefab(int hash) => m_itemByHash.TryGetValue(hash, out GameObject item) ? item : null;

    private void Awake()
    {
        m_instance = this;
        foreach (GameObject item in m_items)
            m_itemByHash.Add(item.name.GetStableHashCode(), item);
    }
}
