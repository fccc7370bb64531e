/// <summary>The world save, in a layout of the double's own. It holds no owners and no ids.</summary>
public partial class ZDOMan
{
    private const int ZonesInChunk = 8;

    private readonly Dictionary<Vector2i, byte[]> savedChunks = new();
    private readonly HashSet<Vector2i> dirtyChunks = new();

    /// <summary>1.0 writes only marked chunks. Neither removing a key nor receiving a client's change marks one.</summary>
    internal void MarkDirty(ZDO zdo)
    {
        if (zdo.Persistent)
            dirtyChunks.Add(ChunkOf(zdo));
    }

#if VALHEIM_1_0
    public void SetDirtySector(ZDO zdo) => MarkDirty(zdo);
#endif

    private static Vector2i ChunkOf(ZDO zdo) =>
        new((zdo.sector.x + Width) / ZonesInChunk, (zdo.sector.y + Width) / ZonesInChunk);

    public void PrepareSave()
    {
        ILookup<Vector2i, ZDO> chunks = m_objectsByID.Values.Where(zdo => zdo.Persistent).ToLookup(ChunkOf);
#if !VALHEIM_1_0
        dirtyChunks.UnionWith(chunks.Select(chunk => chunk.Key));
#endif
        foreach (Vector2i chunk in dirtyChunks)
            savedChunks[chunk] = WriteChunk(chunks[chunk]);
        dirtyChunks.Clear();
    }

    private byte[] WriteSave()
    {
        PrepareSave();
        var save = new ZPackage();
        save.Write(ZNet.instance.GetTimeSeconds());
        save.Write(ZoneSystem.instance.GeneratedZones.Count);
        foreach (ZoneId zone in ZoneSystem.instance.GeneratedZones)
            save.Write(ZoneSystem.GetZonePos(zone));
        foreach (var chunk in savedChunks)
            RpcArguments.Write(save, new object[] { chunk.Key.x, chunk.Key.y, new ZPackage(chunk.Value) });
        return save.GetArray();
    }

    private static byte[] WriteChunk(IEnumerable<ZDO> zdos)
    {
        var chunk = new ZPackage();
        foreach (ZDO zdo in zdos)
        {
            chunk.Write(zdo.GetPosition());
            zdo.Serialize(chunk);
        }
        return chunk.GetArray();
    }

    private void ReadSave(byte[] bytes)
    {
        var save = new ZPackage(bytes);
        ZNet.instance.SetNetTime(save.ReadDouble());
        for (int left = save.ReadInt(); left > 0; left--)
            ZoneSystem.instance.GeneratedZones.Add(ZoneSystem.GetZone(save.ReadVector3()));
        while (save.GetPos() < save.Size())
        {
            var chunk = new ZPackage(savedChunks[new Vector2i(save.ReadInt(), save.ReadInt())] = save.ReadByteArray());
            while (chunk.GetPos() < chunk.Size())
            {
                ZDO zdo = CreateNewZDO(chunk.ReadVector3(), 0);
                zdo.Deserialize(chunk);
                zdo.SetOwnerInternal(0);
            }
        }
        dirtyChunks.Clear();
    }
}
