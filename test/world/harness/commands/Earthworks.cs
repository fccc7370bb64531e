namespace TestWorld;

/// <summary>What players have dug or raised, kept on the server as the game keeps it: in one ZDO for each zone.</summary>
internal static class Earthworks
{
    private const int Side = 65;
    private const string Compiler = "_TerrainCompiler";

    /// <summary>How long the ground of each further zone takes to build.</summary>
    [Command]
    public static void SlowTerrain(float seconds) => Seam.SlowTerrain(seconds);

    [Command]
    public static float GroundAt(float x, float z)
    {
        Vector3 centre = ZoneCentre(x, z);
        return Land.Height(x, z)
            + Read(Find(centre))[Mathf.RoundToInt(z - centre.z + 32) * Side + Mathf.RoundToInt(x - centre.x + 32)];
    }

    [Command]
    public static void MoveEarth(float x, float z, float radius, float rise)
    {
        float[] reach = { -radius - 1, 0, radius + 1 };
        foreach (
            Vector3 centre in reach
                .SelectMany(east => reach.Select(north => ZoneCentre(x + east, z + north)))
                .Distinct()
        )
        {
            ZDO zdo = Find(centre) ?? Things.Place(Compiler, centre);
            float[] deltas = Read(zdo);
            for (int i = 0; i < deltas.Length; i++)
                if (new Vector3(centre.x - 32 + i % Side - x, 0, centre.z - 32 + i / Side - z).magnitude <= radius)
                    deltas[i] = Mathf.Clamp(deltas[i] + rise, -8, 8);
            zdo.Set(ZDOVars.s_TCData, Write(deltas));
        }
    }

    private static Vector3 ZoneCentre(float x, float z) =>
        ZoneSystem.GetZonePos(ZoneSystem.GetZone(new Vector3(x, 0, z)));

    private static ZDO Find(Vector3 centre) =>
        Things.InZone(centre).Find(zdo => zdo.GetPrefab() == Compiler.GetStableHashCode());

    private static float[] Read(ZDO zdo)
    {
        var deltas = new float[Side * Side];
        if (zdo?.GetByteArray(ZDOVars.s_TCData) is not { } packed)
            return deltas;
        var data = new ZPackage(Utils.Decompress(packed));
        _ = (data.ReadInt(), data.ReadInt(), data.ReadVector3(), data.ReadSingle(), data.ReadInt());
        for (int i = 0; i < deltas.Length; i++)
            if (data.ReadBool())
                deltas[i] = data.ReadSingle() + data.ReadSingle();
        return deltas;
    }

    private static byte[] Write(float[] deltas)
    {
        const int Format = 1,
            Operations = 1;
        var data = new ZPackage();
        data.Write(Format);
        data.Write(Operations);
        data.Write(Vector3.zero);
        data.Write(0f);
        data.Write(deltas.Length);
        foreach (float delta in deltas)
        {
            data.Write(delta != 0);
            if (delta == 0)
                continue;
            data.Write(delta);
            data.Write(0f);
        }
        data.Write(deltas.Length);
        for (int unpainted = 0; unpainted < deltas.Length; unpainted++)
            data.Write(false);
        return Utils.Compress(data.GetArray());
    }
}
