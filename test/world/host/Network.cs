using System;
using System.Collections.Generic;

namespace TestWorld;

/// <summary>Reliable, ordered links with seeded latency. Sockets come in pairs: 0 and 1, 2 and 3, and so on.</summary>
internal sealed class Network(int seed)
{
    private sealed class Inbox
    {
        public readonly Queue<(double due, byte[] bytes)> Packets = new();
        public double Latency,
            Jitter;
    }

    private readonly Random random = new(seed);
    private readonly List<Inbox> inboxes = new();

    public double Now;

    public int Link()
    {
        inboxes.Add(new Inbox());
        inboxes.Add(new Inbox());
        return inboxes.Count - 2;
    }

    public void SetLatency(int socket, double latency, double jitter)
    {
        foreach (Inbox inbox in new[] { inboxes[socket], inboxes[socket ^ 1] })
            (inbox.Latency, inbox.Jitter) = (latency, jitter);
    }

    /// <summary>Null closes the link, after whatever was sent before it.</summary>
    public void Send(int socket, byte[] bytes)
    {
        Inbox inbox = inboxes[socket ^ 1];
        inbox.Packets.Enqueue((Now + inbox.Latency + inbox.Jitter * random.NextDouble(), bytes));
    }

    public int Peek(int socket)
    {
        var packets = inboxes[socket].Packets;
        return packets.Count == 0 || packets.Peek().due > Now
            ? Bridge.NothingYet
            : packets.Peek().bytes?.Length ?? Bridge.Closed;
    }

    public byte[] Receive(int socket) => inboxes[socket].Packets.Dequeue().bytes;
}
