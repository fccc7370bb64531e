using System;
using System.Collections;
using UnityEngine.Headless;

namespace UnityEngine;

public class YieldInstruction { }

public sealed class Coroutine : YieldInstruction
{
    internal Timers.Timer timer;

    internal Coroutine() { }
}

public sealed class WaitForSeconds(float seconds) : YieldInstruction
{
    internal readonly float duration = seconds;
}

public sealed class WaitForEndOfFrame : YieldInstruction { }

public sealed class WaitForFixedUpdate : YieldInstruction { }

public abstract class CustomYieldInstruction : IEnumerator
{
    public abstract bool keepWaiting { get; }

    public object Current => null;

    public bool MoveNext() => keepWaiting;

    public virtual void Reset() { }
}

public sealed class WaitUntil(Func<bool> predicate) : CustomYieldInstruction
{
    public override bool keepWaiting => !predicate();
}

public sealed class WaitWhile(Func<bool> predicate) : CustomYieldInstruction
{
    public override bool keepWaiting => predicate();
}
