namespace TestWorld;

/// <summary>Creatures' minds are real. The navmesh is native, so they ask the test world's path search.</summary>
public static class Minds
{
    [Replaces(typeof(Pathfinding), "Awake")]
    public static void Wake(Pathfinding paths) => Pathfinding.m_instance = paths;

    [Replaces(typeof(Pathfinding), "Update")]
    [Replaces(typeof(Pathfinding), "OnDestroy")]
    public static void KeepNoTiles() { }

    /// <summary>The game gives a mind 0.05 s in a physics step, which would slow it in the long steps of a night.</summary>
    [Replaces(typeof(MonoUpdatersExtra), "UpdateAI")]
    public static void Think(List<IUpdateAI> scratch, List<IUpdateAI> minds, string scope, float seconds)
    {
        scratch.Clear();
        scratch.AddRange(minds);
        foreach (IUpdateAI mind in scratch)
            mind.UpdateAI(Mathf.Max(seconds, Time.fixedDeltaTime));
    }

    [Replaces(typeof(Pathfinding), "GetPath")]
    public static bool Find(
        Pathfinding paths,
        Vector3 from,
        Vector3 to,
        List<Vector3> path,
        Pathfinding.AgentType agent,
        bool requireFullPath,
        bool cleanup,
        bool havePath
    ) =>
        Doubles.Pathfinding.instance.GetPath(
            from,
            to,
            path,
            (Doubles.Pathfinding.AgentType)agent,
            requireFullPath,
            cleanup,
            havePath
        );
}
