public partial class ItemDrop
{
    [Serializable]
    public partial class ItemData
    {
        [Serializable]
        public partial class SharedData
        {
            public string m_name = "";
            public int m_maxStackSize = 1;
            public bool m_autoStack = true;
            public PieceTable m_buildPieces;
        }

        public int m_stack = 1,
            m_quality = 1,
            m_worldLevel;
        public SharedData m_shared;
#if VALHEIM_1_0
        public bool m_cheated;
#endif

        [NonSerialized]
        public Vector2i m_gridPos;

        /// <summary>Null on a prefab's own data: only an instance or an inventory fills it in.</summary>
        [NonSerialized]
        public GameObject m_dropPrefab;

        public ItemData Clone() => (ItemData)MemberwiseClone();

        internal bool StacksWith(ItemData other) =>
            m_shared.m_name == other.m_shared.m_name
            && m_quality == other.m_quality
            && m_worldLevel == other.m_worldLevel;

        /// <summary>The layout is the double's own. Only an inventory's header is the game's.</summary>
        internal void Write(ZPackage package)
        {
            package.Write(m_stack);
            package.Write(m_quality);
            package.Write(m_worldLevel);
#if VALHEIM_1_0
            package.Write(m_cheated);
#endif
        }

        internal void Read(ZPackage package)
        {
            (m_stack, m_quality, m_worldLevel) = (package.ReadInt(), package.ReadInt(), package.ReadInt());
#if VALHEIM_1_0
            m_cheated = package.ReadBool();
#endif
        }
    }

#if VALHEIM_1_0
    public static void LoadFromZDO(ItemData itemData, ZDO zdo)
    {
        if (zdo.GetByteArray("itemData") is { } bytes)
            itemData.Read(new ZPackage(bytes));
    }

    public static void SaveToZDO(ItemData itemData, ZDO zdo)
    {
        var package = new ZPackage();
        itemData.Write(package);
        zdo.Set("itemData", package.GetArray());
    }
#else
    public static void LoadFromZDO(ItemData itemData, ZDO zdo) =>
        (itemData.m_stack, itemData.m_quality, itemData.m_worldLevel) = (
            zdo.GetInt("stack", itemData.m_stack),
            zdo.GetInt("quality", itemData.m_quality),
            zdo.GetInt("worldLevel", itemData.m_worldLevel)
        );

    public static void SaveToZDO(ItemData itemData, ZDO zdo)
    {
        zdo.Set("stack", itemData.m_stack);
        zdo.Set("quality", itemData.m_quality);
        zdo.Set("worldLevel", itemData.m_worldLevel);
    }
#endif
}
