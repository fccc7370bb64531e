public partial class ZRpc(ISocket socket)
{
    public static class RpcMethod
    {
        public delegate void Method(ZRpc RPC);
    }

    private readonly ISocket m_socket = socket;
    private readonly Dictionary<int, Delegate> m_functions = new();

    public ISocket GetSocket() => m_socket;

    public bool IsConnected() => m_socket.IsConnected();

    public void Register(string name, RpcMethod.Method f) => m_functions[name.GetStableHashCode()] = f;

    public void Register<T>(string name, Action<ZRpc, T> f) => m_functions[name.GetStableHashCode()] = f;

    public void Register<T, U>(string name, Action<ZRpc, T, U> f) => m_functions[name.GetStableHashCode()] = f;

    public void Register<T, U, V>(string name, Action<ZRpc, T, U, V> f) => m_functions[name.GetStableHashCode()] = f;

    public void Unregister(string name) => m_functions.Remove(name.GetStableHashCode());

    public void Invoke(string method, params object[] parameters)
    {
        if (!IsConnected())
            return;
        var package = new ZPackage();
        package.Write(method.GetStableHashCode());
        RpcArguments.Write(package, parameters);
        m_socket.Send(package);
    }

    internal void Receive()
    {
        while (m_socket.Recv() is { } package)
        {
            try
            {
                HandlePackage(package);
            }
            catch (Exception error)
            {
                ZLog.Log("Exception in ZRpc::HandlePackage: " + error);
            }
        }
    }

    private void HandlePackage(ZPackage package)
    {
        if (m_functions.TryGetValue(package.ReadInt(), out Delegate handler))
            RpcArguments.Call(handler, this, package);
    }
}
