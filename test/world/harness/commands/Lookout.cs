namespace TestWorld;

/// <summary>Notes every time that a thing jumps on this machine's record, which costs less than asking after each frame.</summary>
internal sealed class Lookout : MonoBehaviour
{
    private static Lookout posted;
    private readonly List<object> leaps = new();
    private ZDOID[] watched;
    private Vector3[] lastSeen;
    private float threshold,
        since;

    /// <summary>Replaces any earlier watch.</summary>
    [Command]
    public static void WatchForLeaps(ZDO[] things, float metres)
    {
        if (!posted)
            posted = new GameObject(nameof(Lookout)).AddComponent<Lookout>();
        posted.watched = things.Select(zdo => zdo.m_uid).ToArray();
        posted.lastSeen = things.Select(zdo => zdo.GetPosition()).ToArray();
        (posted.threshold, posted.since) = (metres, Time.time);
        posted.leaps.Clear();
    }

    /// <summary>Those since the last call. It throws if a watched thing no longer exists.</summary>
    [Command]
    public static object[] TakeLeaps()
    {
        foreach (ZDOID id in posted.watched)
            if (ZDOMan.instance.GetZDO(id) is null)
                throw new InvalidOperationException($"{id} was lost while it was being watched.");
        object[] taken = posted.leaps.ToArray();
        posted.leaps.Clear();
        return taken;
    }

    private void LateUpdate()
    {
        for (int index = 0; index < watched.Length; index++)
        {
            if (ZDOMan.instance?.GetZDO(watched[index]) is not { } zdo)
                continue;
            Vector3 to = zdo.GetPosition();
            if (Vector3.Distance(lastSeen[index], to) > threshold)
                leaps.Add(
                    new
                    {
                        index,
                        after = Time.time - since,
                        to,
                    }
                );
            lastSeen[index] = to;
        }
    }
}
