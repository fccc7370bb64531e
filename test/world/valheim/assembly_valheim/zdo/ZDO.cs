public partial class ZDO
{
    public enum ObjectType : byte
    {
        Default,
        Prioritized,
        Solid,
        Terrain,
    }

    public ZDOID m_uid;
    public float m_tempSortValue;
    internal ZoneId sector;
    internal int listedInPass,
        m_prefab;
    internal long owner;
    private Vector3 m_position;
    private Quaternion rotation;
    private ZDOExtraData.ConnectionType connectionType;
    private ZDOID connection;

    public bool Persistent { get; set; }
    public bool Distant { get; set; }
    public bool Created { get; set; }
    public ObjectType Type { get; set; }
    public uint DataRevision { get; set; }
    public ushort OwnerRevision { get; set; }

    public bool IsValid() => !m_uid.IsNone();

    public int GetPrefab() => m_prefab;

    public Vector3 GetPosition() => m_position;

    public Quaternion GetRotation() => rotation;

    public ZoneId GetSector() => sector;

    public long GetOwner() => owner;

    public bool HasOwner() => owner != 0;

    public bool IsOwner() => owner == ZDOMan.GetSessionID();

    public void SetOwnerInternal(long uid) => owner = uid;

    public void SetPosition(Vector3 pos) => InternalSetPosition(pos);

    public void InvalidateSector() => MoveToSector(new ZoneId(short.MinValue, short.MinValue));

    public ZDOExtraData.ConnectionType GetConnectionType() => connectionType;

    public ZDOID GetConnectionZDOID(ZDOExtraData.ConnectionType type) =>
        type == connectionType ? connection : ZDOID.None;

    /// <summary>It changes when the pool uses the object again, so a ZDO that is kept as a key gets lost in its table.</summary>
    public override int GetHashCode() => m_uid.GetHashCode();

    public void Initialize(ZDOID id, Vector3 position)
    {
        (m_uid, m_position, rotation, sector) = (id, position, Quaternion.identity, ZoneSystem.GetZone(position));
        ZDOMan.instance.File(this);
    }

    public void Reset()
    {
        (m_uid, m_position, m_prefab, owner, sector, connectionType, connection, values) = (
            default,
            default,
            0,
            0,
            default,
            default,
            default,
            null
        );
        (Persistent, Distant, Created, Type, DataRevision, OwnerRevision) = (false, false, false, default, 0, 0);
    }

    public void SetOwner(long uid)
    {
        if (owner == uid)
            return;
        owner = uid;
        OwnerRevision++;
        ZDOMan.instance.MarkDirty(this);
        ZDOMan.instance.ClientChanged(m_uid);
    }

    public void SetPrefab(int prefab)
    {
        if (m_prefab != prefab)
            IncreaseDataRevision();
        m_prefab = prefab;
    }

    public void SetRotation(Quaternion rot)
    {
        if (!rotation.Equals(rot))
            IncreaseDataRevision();
        rotation = rot;
    }

    public void SetConnection(ZDOExtraData.ConnectionType connectionType, ZDOID zid)
    {
        if (this.connectionType != connectionType || connection != zid)
            IncreaseDataRevision();
        (this.connectionType, connection) = (connectionType, zid);
    }

    public void UpdateConnection(ZDOExtraData.ConnectionType connectionType, ZDOID zid)
    {
        if (this.connectionType != ZDOExtraData.ConnectionType.None)
            SetConnection(connectionType, zid);
    }

    public void InternalSetPosition(Vector3 pos)
    {
        if (m_position == pos)
            return;
#if VALHEIM_1_0
        // Peers are checked against the old position, as before 1.0.30, so a long jump leaves them a frozen ghost.
        MoveToSector(ZoneSystem.GetZone(pos));
        m_position = pos;
#else
        m_position = pos;
        MoveToSector(ZoneSystem.GetZone(pos));
#endif
        if (IsOwner())
            IncreaseDataRevision();
    }

    public void Serialize(ZPackage pkg)
    {
        pkg.Write(Persistent);
        pkg.Write(Distant);
        pkg.Write((byte)Type);
        pkg.Write(m_prefab);
        pkg.Write(rotation);
        pkg.Write((byte)connectionType);
        pkg.Write(connection);
        (values ?? Values.Empty).Write(pkg);
    }

    public void Deserialize(ZPackage pkg)
    {
        (Persistent, Distant, Type, m_prefab) = (
            pkg.ReadBool(),
            pkg.ReadBool(),
            (ObjectType)pkg.ReadByte(),
            pkg.ReadInt()
        );
        // The game leaves out a rotation of exactly zero, so the receiver keeps the one before.
        Quaternion sent = pkg.ReadQuaternion();
        if (!sent.Equals(Quaternion.identity))
            rotation = sent;
        (connectionType, connection) = ((ZDOExtraData.ConnectionType)pkg.ReadByte(), pkg.ReadZDOID());
        Writable.Read(pkg);
    }

    private void MoveToSector(ZoneId zone)
    {
        if (sector == zone)
            return;
        ZDOMan.instance.Unfile(this);
        sector = zone;
        ZDOMan.instance.File(this);
        if (ZNet.instance.IsServer())
            ZDOMan.instance.ZDOSectorInvalidated(this);
    }

    private void IncreaseDataRevision()
    {
        DataRevision++;
        ZDOMan.instance.MarkDirty(this);
        ZDOMan.instance.ClientChanged(m_uid);
    }
}
