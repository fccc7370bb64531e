using System;
using System.Collections;
using UnityEngine.Headless;

namespace UnityEngine;

public partial class MonoBehaviour : Behaviour
{
    private bool awake;
    internal bool started;

    public bool useGUILayout { get; set; } = true;

    public void Invoke(string methodName, float time) => Timers.Add(this, methodName, time, 0);

    public void InvokeRepeating(string methodName, float time, float repeatRate) =>
        Timers.Add(this, methodName, time, repeatRate);

    public void CancelInvoke() => Timers.Cancel(this, null);

    public void CancelInvoke(string methodName) => Timers.Cancel(this, methodName);

    public Coroutine StartCoroutine(IEnumerator routine) => Timers.Start(this, routine);

    public void StopCoroutine(Coroutine routine) => Timers.Stop(routine.timer);

    public void StopAllCoroutines() => Timers.StopAll(this);

    internal override void Refresh()
    {
        if (!awake && owner.live && !destroyed)
        {
            awake = true;
            // Unity switches off a script whose Awake throws.
            if (!Messages.Send(this, "Awake"))
                switchedOn = false;
        }
        base.Refresh();
    }

    internal override void Started()
    {
        Engine.Enlist(this);
        Messages.Send(this, "OnEnable");
    }

    internal override void Stopped()
    {
        Engine.Delist(this);
        Messages.Send(this, "OnDisable");
    }

    internal override void BeforeDestroy()
    {
        if (awake)
            Messages.Send(this, "OnDestroy");
        awake = false;
    }
}
