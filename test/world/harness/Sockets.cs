namespace TestWorld;

/// <summary>One end of a link in the host's network.</summary>
internal unsafe class LinkSocket(int socket, string hostName) : ISocket
{
    private bool closed;

    public bool IsConnected() => !closed && Entry.Host->Peek(socket) != Bridge.Closed;

    public bool GotNewData() => !closed && Entry.Host->Peek(socket) >= 0;

    public void Dispose() => Close();

    public string GetHostName() => hostName;

    public string GetEndPointString() => hostName;

    public int GetSendQueueSize() => 0;

    public bool Flush() => true;

    public void VersionMatch() { }

    public virtual bool IsHost() => false;

    public virtual ISocket Accept() => throw new NotSupportedException();

    public int GetHostPort() => throw new NotSupportedException();

    public int GetCurrentSendRate() => throw new NotSupportedException();

    public void GetAndResetStats(out int totalSent, out int totalRecv) => throw new NotSupportedException();

    public void GetConnectionQuality(
        out float localQuality,
        out float remoteQuality,
        out int ping,
        out float outByteSec,
        out float inByteSec
    ) => throw new NotSupportedException();

    public void Send(ZPackage pkg)
    {
        byte[] packet = pkg.GetArray();
        fixed (byte* bytes = packet)
            Entry.Host->Send(socket, bytes, packet.Length);
    }

    public ZPackage Recv()
    {
        if (!GotNewData())
            return null;
        var packet = new byte[Entry.Host->Peek(socket)];
        fixed (byte* bytes = packet)
            Entry.Host->Receive(socket, bytes);
        return new ZPackage(packet);
    }

    public virtual void Close()
    {
        if (!closed)
            Entry.Host->Send(socket, null, Bridge.Closed);
        closed = true;
    }
}

internal sealed class ListeningSocket() : LinkSocket(-1, "server")
{
    public readonly Queue<ISocket> Callers = new();

    public override bool IsHost() => true;

    public override ISocket Accept() => Callers.Count > 0 ? Callers.Dequeue() : null;

    public override void Close() => Callers.Clear();
}
