public partial class ZRoutedRpc
{
    public class RoutedRPCData
    {
        public long m_senderPeerID,
            m_targetPeerID;
        public ZDOID m_targetZDO;
        public int m_methodHash;
        public ZPackage m_parameters = new();

        public void Serialize(ZPackage pkg) =>
            RpcArguments.Write(
                pkg,
                new object[] { 0L, m_senderPeerID, m_targetPeerID, m_targetZDO, m_methodHash, m_parameters }
            );

        public void Deserialize(ZPackage pkg) =>
            (_, m_senderPeerID, m_targetPeerID, m_targetZDO, m_methodHash, m_parameters) = (
                pkg.ReadLong(),
                pkg.ReadLong(),
                pkg.ReadLong(),
                pkg.ReadZDOID(),
                pkg.ReadInt(),
                pkg.ReadPackage()
            );
    }

#if VALHEIM_1_0
    public const long Everybody = 0;
#else
    public static long Everybody = 0;
#endif
    public Action<long> m_onNewPeer;
    private static ZRoutedRpc s_instance;
    private readonly List<ZNetPeer> m_peers = new();
    private readonly Dictionary<int, Delegate> m_functions = new();
    private readonly bool m_server;
    private long m_id;

    public ZRoutedRpc(bool server) => (s_instance, m_server) = (this, server);

    public static ZRoutedRpc instance => s_instance;

    public void SetUID(long uid) => m_id = uid;

    public void RemovePeer(ZNetPeer peer) => m_peers.Remove(peer);

    public void Register(string name, Action<long> f) => m_functions.Add(name.GetStableHashCode(), f);

    public void Register<T>(string name, Action<long, T> f) => m_functions.Add(name.GetStableHashCode(), f);

    public void Register<T, U>(string name, Action<long, T, U> f) => m_functions.Add(name.GetStableHashCode(), f);

    public void Register<T, U, V>(string name, Action<long, T, U, V> f) => m_functions.Add(name.GetStableHashCode(), f);

    public void AddPeer(ZNetPeer peer)
    {
        m_peers.Add(peer);
        peer.m_rpc.Register<ZPackage>("RoutedRPC", RPC_RoutedRPC);
        m_onNewPeer?.Invoke(peer.m_uid);
    }

    public void InvokeRoutedRPC(string methodName, params object[] parameters) =>
        InvokeRoutedRPC(GetServerPeerID(), methodName, parameters);

    public void InvokeRoutedRPC(long targetPeerID, string methodName, params object[] parameters) =>
        InvokeRoutedRPC(targetPeerID, ZDOID.None, methodName, parameters);

    public void InvokeRoutedRPC(long targetPeerID, ZDOID targetZDO, string methodName, params object[] parameters)
    {
        var call = new RoutedRPCData
        {
            m_senderPeerID = m_id,
            m_targetPeerID = targetPeerID,
            m_targetZDO = targetZDO,
            m_methodHash = methodName.GetStableHashCode(),
        };
        RpcArguments.Write(call.m_parameters, parameters);
        call.m_parameters.SetPos(0);
        Deliver(call, passOn: true);
    }

    private long GetServerPeerID() => m_server ? m_id : m_peers.FirstOrDefault()?.m_uid ?? 0;

    // The sender is whatever the packet says it is: nothing compares it with the connection.
    private void RPC_RoutedRPC(ZRpc rpc, ZPackage pkg)
    {
        var call = new RoutedRPCData();
        call.Deserialize(pkg);
        Deliver(call, passOn: m_server);
    }

    private void Deliver(RoutedRPCData call, bool passOn)
    {
        if (call.m_targetPeerID == m_id || call.m_targetPeerID == Everybody)
            HandleRoutedRPC(call);
        if (passOn && call.m_targetPeerID != m_id)
            RouteRPC(call);
    }

    private void RouteRPC(RoutedRPCData rpcData)
    {
        var package = new ZPackage();
        rpcData.Serialize(package);
        foreach (ZNetPeer peer in m_peers)
        {
            bool addressed =
                rpcData.m_targetPeerID == Everybody
                    ? peer.m_uid != rpcData.m_senderPeerID
                    : peer.m_uid == rpcData.m_targetPeerID;
            if (addressed || !m_server)
                peer.m_rpc.Invoke("RoutedRPC", package);
        }
    }

    private void HandleRoutedRPC(RoutedRPCData data)
    {
        if (!data.m_targetZDO.IsNone())
        {
            if (ZDOMan.instance.GetZDO(data.m_targetZDO) is { } zdo)
                ZNetScene.instance.FindInstance(zdo)?.HandleRoutedRPC(data);
        }
        else if (m_functions.TryGetValue(data.m_methodHash, out Delegate handler))
            RpcArguments.Call(handler, data.m_senderPeerID, data.m_parameters);
    }
}
