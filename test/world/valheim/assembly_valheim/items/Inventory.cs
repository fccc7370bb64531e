using ItemData = ItemDrop.ItemData;

public partial class Inventory(string name, Sprite bkg, int w, int h)
{
    public Action m_onChanged;
    private readonly List<ItemData> m_inventory = new();
    private int m_width = w,
        m_height = h;

    public string GetName() => name;

    public Sprite GetBkg() => bkg;

    public int GetWidth() => m_width;

    public int GetHeight() => m_height;

    public List<ItemData> GetAllItems() => m_inventory;

    public int GetEmptySlots() => m_width * m_height - m_inventory.Count;

    public ItemData GetItemAt(int x, int y) => m_inventory.Find(item => item.m_gridPos == new Vector2i(x, y));

    /// <summary>Counts stacks.</summary>
    public int NrOfItems() => m_inventory.Count;

    public int CountItems(string name, int quality = -1, bool matchWorldLevel = true) =>
        Matching(name, quality, matchWorldLevel).Sum(item => item.m_stack);

    public bool CanAddItem(ItemData item, int stack = -1) =>
        m_inventory.Where(item.StacksWith).Sum(Room) + (long)GetEmptySlots() * item.m_shared.m_maxStackSize
        >= (stack > 0 ? stack : item.m_stack);

    public bool AddItem(GameObject prefab, int amount)
    {
        ItemData item = NewItem(prefab);
        (item.m_stack, item.m_worldLevel) = (Mathf.Min(amount, item.m_shared.m_maxStackSize), Game.m_worldLevel);
        return AddItem(item);
    }

    /// <summary>Tops up stacks and then takes a slot. On false, the item holds what did not fit.</summary>
    public bool AddItem(ItemData item)
    {
        int left = item.m_stack;
        foreach (ItemData stack in m_inventory.Where(item.StacksWith))
        {
            int moved = Mathf.Min(left, Room(stack));
            (stack.m_stack, left) = (stack.m_stack + moved, left - moved);
        }
        int slot = Enumerable
            .Range(0, m_width * m_height)
            .Where(index => GetItemAt(index % m_width, index / m_width) is null)
            .DefaultIfEmpty(-1)
            .First();
        if (left > 0)
            item.m_stack = left;
        if (left > 0 && slot >= 0)
        {
            item.m_gridPos = new Vector2i(slot % m_width, slot / m_width);
            m_inventory.Add(item);
        }
        Changed();
        return left == 0 || slot >= 0;
    }

    public bool RemoveItem(ItemData item) => RemoveItem(item, item.m_stack);

    public bool RemoveItem(ItemData item, int amount)
    {
        if (!m_inventory.Contains(item))
            return false;
        if (amount >= item.m_stack)
            m_inventory.Remove(item);
        else
            item.m_stack -= amount;
        Changed();
        return true;
    }

    public void RemoveItem(string name, int amount, int itemQuality = -1, bool worldLevelBased = true)
    {
        foreach (ItemData item in Matching(name, itemQuality, worldLevelBased).ToList())
        {
            int taken = Mathf.Min(amount, item.m_stack);
            if (taken > 0)
                RemoveItem(item, taken);
            amount -= taken;
        }
    }

    public void RemoveAll()
    {
        m_inventory.Clear();
        Changed();
    }

    public void Save(ZPackage pkg)
    {
#if VALHEIM_1_0
        pkg.Write(109);
        pkg.Write((ushort)m_inventory.Count);
#else
        pkg.Write(106);
        pkg.Write(m_inventory.Count);
#endif
        foreach (ItemData item in m_inventory)
        {
            pkg.Write(item.m_dropPrefab.name);
            pkg.Write(item.m_gridPos.x);
            pkg.Write(item.m_gridPos.y);
            item.Write(pkg);
        }
    }

    /// <summary>Without a word, this leaves out unknown items and stacks beyond the grid, and cuts oversized stacks down.</summary>
    public void Load(ZPackage pkg)
    {
        m_inventory.Clear();
        for (int left = pkg.ReadInt() >= 109 ? pkg.ReadUShort() : pkg.ReadInt(); left > 0; left--)
        {
            GameObject prefab = ObjectDB.instance.GetItemPrefab(pkg.ReadString());
            ItemData item = prefab ? NewItem(prefab) : new ItemData();
            item.m_gridPos = new Vector2i(pkg.ReadInt(), pkg.ReadInt());
            item.Read(pkg);
            if (!prefab || !MayLoadAt(item.m_gridPos))
                continue;
            item.m_stack = Mathf.Min(item.m_stack, item.m_shared.m_maxStackSize);
            m_inventory.Add(item);
        }
        Changed();
    }

#if VALHEIM_1_0
    public void SetHeight(int height) => m_height = height;

    private bool MayLoadAt(Vector2i slot) => slot.x >= 0 && slot.y >= 0 && slot.x < m_width;

    private void Changed(bool success = false, bool cheatedStateChanged = false) => m_onChanged?.Invoke();
#else
    private bool MayLoadAt(Vector2i slot) => slot.x >= 0 && slot.y >= 0 && slot.x < m_width && slot.y < m_height;

    private void Changed() => m_onChanged?.Invoke();
#endif

    private static int Room(ItemData stack) => Mathf.Max(0, stack.m_shared.m_maxStackSize - stack.m_stack);

    private static ItemData NewItem(GameObject prefab)
    {
        ItemData item = prefab.GetComponent<ItemDrop>().m_itemData.Clone();
        item.m_dropPrefab = prefab;
        return item;
    }

    private IEnumerable<ItemData> Matching(string name, int quality, bool atWorldLevel) =>
        m_inventory.Where(item =>
            item.m_shared.m_name == name
            && (quality < 0 || item.m_quality == quality)
            && (!atWorldLevel || item.m_worldLevel >= Game.m_worldLevel)
        );
}
