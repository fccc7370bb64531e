public partial class ZNetPeer(ISocket socket, bool server) : IDisposable
{
    public ZRpc m_rpc = new(socket);
    public ISocket m_socket = socket;
    public bool m_server = server,
        m_publicRefPos;
    public long m_uid;
    public Vector3 m_refPos;
    public ZDOID m_characterID;
    public string m_playerName = "";

    public bool IsReady() => m_uid != 0;

    public Vector3 GetRefPos() => m_refPos;

    public void Dispose() => m_socket.Dispose();
}

#if VALHEIM_1_0
public struct SimulationDistance(int nearSimulationDistance, int farSimulationDistance, bool classic = false)
{
    public int NearSimulationDistance { get; } = nearSimulationDistance;
    public int FarSimulationDistance { get; } = farSimulationDistance;
    public bool IsClassic { get; } = classic;
}
#endif
