#if VALHEIM_1_0
/// <summary>How many rings of zones a peer loads. They are square if classic, and otherwise have no corners.</summary>
public partial struct SimulationDistance(int nearSimulationDistance, int farSimulationDistance, bool classic = false)
{
    public static SimulationDistance OriginalDistance => new(2, 2, classic: true);

    public int NearSimulationDistance { get; } = nearSimulationDistance;
    public int FarSimulationDistance { get; } = farSimulationDistance;
    public bool IsClassic { get; } = classic;

    /// <summary>Orders the levels of the graphics setting.</summary>
    internal int Level =>
        NearSimulationDistance > 2 ? NearSimulationDistance
        : NearSimulationDistance == 1 ? 0
        : IsClassic ? 2
        : 1;

    public static SimulationDistance GetSimulationDistance(int level) =>
        level switch
        {
            0 => new(1, 2, classic: true),
            1 => new(2, 2),
            2 => OriginalDistance,
            _ => new(level, 2),
        };
}

public partial class ZNetPeer
{
    /// <summary>On the server, what this peer was granted. It decides what the peer is sent, but not what it owns.</summary>
    public SimulationDistance m_simulationDistance = SimulationDistance.OriginalDistance;
}

public partial class ZNet
{
    private static SimulationDistance desiredDistance = SimulationDistance.OriginalDistance;
    private SimulationDistance m_simulationDistance = desiredDistance;

    /// <summary>A server's own setting. A client's is its own or the server's, whichever is less.</summary>
    public SimulationDistance GetSyncedSimulationDistance() => m_simulationDistance;

    private void AgreeOnDistance(ZNetPeer peer, int theirLevel)
    {
        peer.m_simulationDistance = SimulationDistance.GetSimulationDistance(
            Math.Min(theirLevel, desiredDistance.Level)
        );
        if (!m_isServer)
            m_simulationDistance = peer.m_simulationDistance;
    }
}
#endif

/// <summary>The zones round a player, in the terms of either version of the game.</summary>
internal readonly struct ZoneRings(int near, int distant, bool square)
{
    public readonly int Near = near,
        Distant = distant;
    public readonly bool Square = square;

#if VALHEIM_1_0
    public static ZoneRings Local => Of(ZNet.instance.GetSyncedSimulationDistance());

    public static ZoneRings SentTo(ZNetPeer peer) => Of(peer.m_simulationDistance);

    public static ZoneRings Of(SimulationDistance distance) =>
        new(distance.NearSimulationDistance, distance.FarSimulationDistance, distance.IsClassic);
#else
    public static ZoneRings Local => new(ZoneSystem.LoadedRings, ZoneSystem.DistantRings, square: true);

    public static ZoneRings SentTo(ZNetPeer peer) => Local;
#endif

    public ZoneRings WithoutDistant => new(Near, 0, Square);

    public bool IsNear(int east, int north) => Within(Near, east, north);

    public bool IsInSight(int east, int north) => Within(Near + Distant, east, north);

    /// <summary>Where exactly the game cuts the corners is an estimate.</summary>
    private bool Within(int rings, int east, int north) =>
        Square
            ? Math.Abs(east) <= rings && Math.Abs(north) <= rings
            : east * east + north * north <= (rings + 0.5f) * (rings + 0.5f);
}
