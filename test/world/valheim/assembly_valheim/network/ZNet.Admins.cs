public partial class ZNet
{
    private const string Platform = "Steam_";

    private readonly SyncedList m_adminList = new();
    private readonly List<string> m_adminListForRpc = new();

    public ZRpc GetServerRPC() => GetServerPeer()?.m_rpc;

    public void SetNetTime(double time) => m_netTime = time;

    public bool IsAdmin(string hostName) => ListContainsId(m_adminList, hostName);

    public List<string> GetAdminList() => m_adminListForRpc;

    /// <summary>A client looks only for its prefixed id, in the list that it was sent when somebody last joined.</summary>
    public bool LocalPlayerIsAdminOrHost() => m_isServer || m_adminListForRpc.Contains(Platform + accountId);

    private string accountId = "";

    private bool ListContainsId(SyncedList list, string idString) =>
#if VALHEIM_1_0
        list.Contains("V_" + idString) ||
#endif
        list.Contains(Platform + idString) || list.Contains(idString);

    private void RPC_Error(ZRpc rpc, int error) => m_connectionStatus = (ConnectionStatus)error;

    private void SendAdminList()
    {
        foreach (ZNetPeer peer in m_peers.Where(peer => peer.IsReady()))
            peer.m_rpc.Invoke("AdminList", peer.m_socket.GetHostName(), string.Join("\n", m_adminList.GetList()));
    }

    private void ReceiveAdminList(ZRpc rpc, string ownId, string admins)
    {
        accountId = ownId;
        m_adminListForRpc.Clear();
        m_adminListForRpc.AddRange(admins.Split('\n'));
    }
}
