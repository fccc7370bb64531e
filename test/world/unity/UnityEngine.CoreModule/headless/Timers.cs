using System;
using System.Collections;
using System.Collections.Generic;

namespace UnityEngine.Headless;

/// <summary>Invoke, InvokeRepeating and coroutines. Each fires at most once a frame.</summary>
internal static class Timers
{
    private sealed class Timer
    {
        public MonoBehaviour Script;
        public string Name;
        public Action Handler;
        public double Due = double.PositiveInfinity;
        public float Interval;
    }

    private const double Rounding = 1e-4;
    private static readonly List<Timer> Pending = new();

    public static void Add(MonoBehaviour script, string name, float delay, float interval)
    {
        Action handler = Messages.Bind(script, name) ?? throw new MissingMethodException(script.GetType().Name, name);
        Pending.Add(
            new Timer
            {
                Script = script,
                Name = name,
                Handler = handler,
                Due = Engine.Now + delay,
                Interval = interval,
            }
        );
    }

    public static void Cancel(MonoBehaviour script, string name)
    {
        foreach (Timer timer in Pending)
            if (timer.Script == script && timer.Name is not null && (name is null || timer.Name == name))
                timer.Due = double.PositiveInfinity;
    }

    public static Coroutine Start(MonoBehaviour script, IEnumerator routine)
    {
        var timer = new Timer { Script = script };
        timer.Handler = () =>
        {
            if (!script.owner.live || !routine.MoveNext())
                return;
            timer.Due =
                Engine.Now
                + routine.Current switch
                {
                    null => 0,
                    WaitForSeconds wait => wait.duration,
                    var other => throw new NotSupportedException(
                        $"The test world cannot wait for a {other.GetType().Name}."
                    ),
                };
        };
        Messages.Call(timer.Handler);
        Pending.Add(timer);
        return new Coroutine();
    }

    public static void Run()
    {
        bool someEnded = false;
        for (int i = 0, count = Pending.Count; i < count; i++)
        {
            Timer timer = Pending[i];
            if (timer.Due <= Engine.Now + Rounding && !timer.Script.destroyed)
            {
                timer.Due =
                    timer.Interval > 0 ? Math.Max(timer.Due + timer.Interval, Engine.Now) : double.PositiveInfinity;
                Messages.Call(timer.Handler);
            }
            someEnded |= HasEnded(timer);
        }
        if (someEnded)
            Pending.RemoveAll(HasEnded);
    }

    private static bool HasEnded(Timer timer) => timer.Due == double.PositiveInfinity || timer.Script.destroyed;
}
