using System;
using System.Collections.Generic;
using System.Linq;

namespace UnityEngine.Headless;

/// <summary>The player loop, which in the real Unity is native. Only the harness and other Unity modules call it.</summary>
public static partial class Engine
{
    private static readonly Phase FixedUpdate = new("FixedUpdate"),
        Update = new("Update"),
        LateUpdate = new("LateUpdate");
    internal static readonly Phase OnGUI = new("OnGUI");
    private static readonly Phase[] Phases = { FixedUpdate, Update, LateUpdate, OnGUI };
    private static readonly Queue<MonoBehaviour> Unstarted = new();
    private static readonly List<(Object target, double due)> Doomed = new();
    internal static readonly HashSet<GameObject> Objects = new();

    internal static double Now;
    internal static float Step = 0.02f;
    internal static int FrameCount;
    internal static Action SimulatePhysics;

    public static bool BatchMode;

    /// <summary>Raised after LateUpdate, where Unity draws.</summary>
    public static event Action Drawing;

    public static void Frame(float seconds)
    {
        Step = seconds;
        Now += seconds;
        FrameCount++;
        Run(FixedUpdate);
        SimulatePhysics?.Invoke();
        Run(Update);
        Timers.Run();
        Run(LateUpdate);
        Drawing?.Invoke();
        DestroyDoomed();
    }

    public static void UnloadScene() => DestroyRoots(root => !root.outlivesScene);

    public static void Quit() => DestroyRoots(_ => true);

    internal static void Enlist(MonoBehaviour script)
    {
        if (!script.started)
            Unstarted.Enqueue(script);
        foreach (Phase phase in Phases)
            phase.Add(script);
    }

    internal static void Delist(MonoBehaviour script)
    {
        foreach (Phase phase in Phases)
            phase.Remove(script);
    }

    internal static void DestroyLater(Object target, float delay) => Doomed.Add((target, Now + delay));

    private static void Run(Phase phase)
    {
        while (Unstarted.Count > 0)
        {
            MonoBehaviour script = Unstarted.Dequeue();
            if (script.started || !script.running)
                continue;
            script.started = true;
            Messages.Send(script, "Start");
        }
        phase.Run();
    }

    private static void DestroyDoomed()
    {
        if (Doomed.Count == 0)
            return;
        for (int i = 0; i < Doomed.Count; i++)
            if (Doomed[i].due <= Now)
                Object.DestroyImmediate(Doomed[i].target);
        Doomed.RemoveAll(entry => !entry.target);
    }

    private static void DestroyRoots(Func<GameObject, bool> chosen)
    {
        var roots = Objects.Where(candidate => candidate.ownTransform.ownParent is null).Where(chosen);
        foreach (GameObject root in roots.OrderByDescending(root => root.GetInstanceID()).ToList())
            Object.DestroyImmediate(root);
    }
}
