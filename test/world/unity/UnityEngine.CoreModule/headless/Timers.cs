using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;

namespace UnityEngine.Headless;

/// <summary>Invoke, InvokeRepeating and coroutines. Each fires at most once a frame.</summary>
internal static class Timers
{
    internal sealed class Timer
    {
        public MonoBehaviour Script;
        public string Name;
        public Action Handler;
        public double Due = double.PositiveInfinity;
        public float Interval;

        /// <summary>A coroutine, under those that it has yielded and is waiting for.</summary>
        public Stack<IEnumerator> Routines;
    }

    private const double Rounding = 1e-4;
    private static readonly List<Timer> Pending = new();
    private static readonly List<Timer> Starting = new();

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
        var timer = new Timer { Script = script, Routines = new([routine]) };
        timer.Handler = () => Resume(timer);
        // Already now, because its first step may stop it.
        Starting.Add(timer);
        Messages.Call(timer.Handler);
        Starting.Remove(timer);
        Pending.Add(timer);
        return new Coroutine { timer = timer };
    }

    public static void Stop(Timer timer)
    {
        timer.Routines.Clear();
        timer.Due = double.PositiveInfinity;
    }

    public static void StopAll(MonoBehaviour script)
    {
        foreach (Timer timer in Pending.Concat(Starting))
            if (timer.Script == script && timer.Routines is not null)
                Stop(timer);
    }

    private static void Resume(Timer timer)
    {
        while (timer.Script.owner.live && timer.Routines.Count > 0)
        {
            IEnumerator routine = timer.Routines.Peek();
            bool goesOn = routine.MoveNext();
            if (timer.Routines.Count == 0)
                return;
            if (!goesOn)
                timer.Routines.Pop();
            else if (routine.Current is IEnumerator inner)
                timer.Routines.Push(inner);
            else if (routine.Current is Coroutine other)
                timer.Routines.Push(new WaitUntil(() => HasEnded(other.timer)));
            else
            {
                timer.Due = Engine.Now + Delay(routine.Current);
                return;
            }
        }
    }

    private static float Delay(object yielded) =>
        yielded switch
        {
            WaitForSeconds wait => wait.duration,
            YieldInstruction and not (WaitForEndOfFrame or WaitForFixedUpdate) => throw new NotSupportedException(
                $"The test world cannot wait for a {yielded.GetType().Name}."
            ),
            _ => 0,
        };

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
