public partial class ZNetView : MonoBehaviour
{
    public static long Everybody = 0;
    public static bool m_forceDisableInit;
    public static ZDO m_initZDO;
    public bool m_persistent,
        m_distant,
        m_syncInitialScale;
    public ZDO.ObjectType m_type;
    private readonly Dictionary<int, Delegate> m_functions = new();
    private ZDO m_zdo;

    public ZDO GetZDO() => m_zdo;

    public bool IsValid() => m_zdo is not null && m_zdo.IsValid();

    public bool IsOwner() => IsValid() && m_zdo.IsOwner();

    public bool HasOwner() => IsValid() && m_zdo.HasOwner();

    public void ClaimOwnership() => m_zdo.SetOwner(ZDOMan.GetSessionID());

    public void Destroy() => ZNetScene.instance.Destroy(gameObject);

    public void Register(string name, Action<long> f) => m_functions.Add(name.GetStableHashCode(), f);

    public void Register<T>(string name, Action<long, T> f) => m_functions.Add(name.GetStableHashCode(), f);

    public void Register<T, U>(string name, Action<long, T, U> f) => m_functions.Add(name.GetStableHashCode(), f);

    public void Register<T, U, V>(string name, Action<long, T, U, V> f) => m_functions.Add(name.GetStableHashCode(), f);

    public void Unregister(string name) => m_functions.Remove(name.GetStableHashCode());

    public void InvokeRPC(string method, params object[] parameters) => InvokeRPC(m_zdo.GetOwner(), method, parameters);

    public void InvokeRPC(long targetID, string method, params object[] parameters) =>
        ZRoutedRpc.instance.InvokeRoutedRPC(targetID, m_zdo.m_uid, method, parameters);

    public void ResetZDO()
    {
        m_zdo.Created = false;
        m_zdo = null;
    }

    public void HandleRoutedRPC(ZRoutedRpc.RoutedRPCData rpcData)
    {
        if (m_functions.TryGetValue(rpcData.m_methodHash, out Delegate handler))
            RpcArguments.Call(handler, rpcData.m_senderPeerID, rpcData.m_parameters);
        else
            ZLog.LogWarning("Failed to find rpc method " + rpcData.m_methodHash);
    }

    private void Awake()
    {
        if (m_forceDisableInit || ZDOMan.instance is null)
        {
            Destroy(this);
            return;
        }
        (m_zdo, m_initZDO) = (m_initZDO ?? CreateZDO(), null);
        if (m_syncInitialScale)
            transform.localScale = m_zdo.GetVec3(ZDOVars.s_scaleHash, transform.localScale);
        ZNetScene.instance.AddInstance(m_zdo, this);
    }

    private ZDO CreateZDO()
    {
        int prefab = Utils.GetPrefabName(gameObject).GetStableHashCode();
        ZDO zdo = ZDOMan.instance.CreateNewZDO(transform.position, prefab);
        (zdo.Persistent, zdo.Distant, zdo.Type) = (m_persistent, m_distant, m_type);
        zdo.SetPrefab(prefab);
        zdo.SetRotation(transform.rotation);
        return zdo;
    }
}
