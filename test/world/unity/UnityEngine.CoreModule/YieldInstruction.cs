using System;
using System.Collections;
using UnityEngine.Headless;

namespace UnityEngine;

public partial class YieldInstruction { }

public sealed partial class Coroutine : YieldInstruction
{
    internal Timers.Timer timer;

    internal Coroutine() { }
}

public sealed partial class WaitForSeconds(float seconds) : YieldInstruction
{
    internal readonly float duration = seconds;
}

public sealed partial class WaitForEndOfFrame : YieldInstruction { }

public sealed partial class WaitForFixedUpdate : YieldInstruction { }

public abstract partial class CustomYieldInstruction : IEnumerator
{
    public abstract bool keepWaiting { get; }

    public object Current => null;

    public bool MoveNext() => keepWaiting;

    public virtual void Reset() { }
}

public sealed partial class WaitUntil(Func<bool> predicate) : CustomYieldInstruction
{
    public override bool keepWaiting => !predicate();
}

public sealed partial class WaitWhile(Func<bool> predicate) : CustomYieldInstruction
{
    public override bool keepWaiting => predicate();
}
