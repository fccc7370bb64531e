using System;
using System.Collections.Generic;

namespace UnityEngine;

public partial class Component : Object
{
    internal GameObject owner;

    [SerializeField]
    internal bool switchedOn = true;
    internal bool running;

    public GameObject gameObject => destroyed ? throw Destroyed() : owner;
    public Transform transform => destroyed ? throw Destroyed() : owner.ownTransform;

    public T GetComponent<T>() => gameObject.GetComponent<T>();

    public Component GetComponent(Type type) => gameObject.GetComponent(type);

    public bool TryGetComponent<T>(out T component) => gameObject.TryGetComponent(out component);

    public T[] GetComponents<T>() => gameObject.GetComponents<T>();

    public T GetComponentInParent<T>() => gameObject.GetComponentInParent<T>();

    public T GetComponentInChildren<T>() => gameObject.GetComponentInChildren<T>();

    public T GetComponentInChildren<T>(bool includeInactive) => gameObject.GetComponentInChildren<T>(includeInactive);

    public T[] GetComponentsInChildren<T>() => gameObject.GetComponentsInChildren<T>();

    public T[] GetComponentsInChildren<T>(bool includeInactive) =>
        gameObject.GetComponentsInChildren<T>(includeInactive);

    public void GetComponentsInChildren<T>(bool includeInactive, List<T> result) =>
        gameObject.GetComponentsInChildren(includeInactive, result);

    internal virtual void Refresh()
    {
        bool shouldRun = switchedOn && owner.live && !destroyed;
        if (shouldRun == running)
            return;
        running = shouldRun;
        if (running)
            Started();
        else
            Stopped();
    }

    internal void Switch(bool on)
    {
        switchedOn = destroyed ? throw Destroyed() : on;
        Refresh();
    }

    internal virtual void Started() { }

    internal virtual void Stopped() { }

    internal virtual void Moved() { }

    internal virtual void BeforeDestroy() { }

    internal override void TearDown()
    {
        Switch(false);
        BeforeDestroy();
        owner.components.Remove(this);
        destroyed = true;
    }
}

public partial class Behaviour : Component
{
    public bool enabled
    {
        get => destroyed ? throw Destroyed() : switchedOn;
        set => Switch(value);
    }
    public bool isActiveAndEnabled => destroyed ? throw Destroyed() : running;
}
