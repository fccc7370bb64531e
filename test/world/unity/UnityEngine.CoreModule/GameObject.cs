using System;
using System.Collections.Generic;
using UnityEngine.Headless;

namespace UnityEngine;

public sealed partial class GameObject : Object
{
    internal readonly List<Component> components = new();
    internal readonly Transform ownTransform = new();
    internal bool outlivesScene,
        active = true,
        live = true;
    internal int ownLayer;

    public GameObject()
        : this("New Game Object") { }

    public GameObject(string name)
    {
        this.name = name;
        Attach(ownTransform);
        Engine.Objects.Add(this);
    }

    public Transform transform => destroyed ? throw Destroyed() : ownTransform;
    public GameObject gameObject => this;
    public bool activeSelf => destroyed ? throw Destroyed() : active;
    public bool activeInHierarchy => destroyed ? throw Destroyed() : live;
    public int layer
    {
        get => destroyed ? throw Destroyed() : ownLayer;
        set => ownLayer = value;
    }

    public void SetActive(bool value)
    {
        if (destroyed)
            throw Destroyed();
        active = value;
        RefreshActivity();
    }

    public T AddComponent<T>()
        where T : Component => (T)AddComponent(typeof(T));

    public Component AddComponent(Type componentType)
    {
        Component component = Create(componentType);
        component.Refresh();
        return component;
    }

    public T GetComponent<T>()
    {
        if (destroyed)
            throw Destroyed();
        for (int i = 0; i < components.Count; i++)
            if (components[i] is T match)
                return match;
        return default;
    }

    public Component GetComponent(Type type) => components.Find(type.IsInstanceOfType);

    public bool TryGetComponent<T>(out T component) => (component = GetComponent<T>()) != null;

    public T[] GetComponents<T>() => Collect(new List<T>(), deep: false, includeInactive: true).ToArray();

    public T[] GetComponentsInChildren<T>() => GetComponentsInChildren<T>(false);

    public T[] GetComponentsInChildren<T>(bool includeInactive) =>
        Collect(new List<T>(), deep: true, includeInactive).ToArray();

    public T GetComponentInChildren<T>() => GetComponentInChildren<T>(false);

    public void GetComponentsInChildren<T>(bool includeInactive, List<T> results)
    {
        results.Clear();
        Collect(results, deep: true, includeInactive);
    }

    public T GetComponentInChildren<T>(bool includeInactive)
    {
        if (TryGetComponent(out T own))
            return own;
        foreach (Transform child in ownTransform.children)
            if (
                (includeInactive || child.owner.active)
                && child.owner.GetComponentInChildren<T>(includeInactive) is T found
            )
                return found;
        return default;
    }

    public T GetComponentInParent<T>()
    {
        for (Transform level = transform; level is not null; level = level.ownParent)
            if (level.owner.live && level.owner.TryGetComponent(out T found))
                return found;
        return default;
    }

    internal Component Create(Type type) => Attach((Component)Activator.CreateInstance(type, nonPublic: true));

    /// <summary>The whole tree counts as active, and has its colliders, before the first script in it wakes.</summary>
    internal void RefreshActivity()
    {
        MarkLive();
        Component[] tree = GetComponentsInChildren<Component>(true);
        foreach (Component component in tree)
            if (component is not MonoBehaviour)
                component.Refresh();
        foreach (Component component in tree)
            if (component is MonoBehaviour)
                component.Refresh();
    }

    internal override void TearDown()
    {
        Component[] tree = GetComponentsInChildren<Component>(true);
        SetActive(false);
        foreach (Component component in tree)
            component.BeforeDestroy();
        ownTransform.ownParent?.children.Remove(ownTransform);
        foreach (Component component in tree)
        {
            component.destroyed = component.owner.destroyed = true;
            Engine.Objects.Remove(component.owner);
        }
    }

    private void MarkLive()
    {
        live = active && (ownTransform.ownParent?.owner.live ?? true);
        foreach (Transform child in ownTransform.children)
            child.owner.MarkLive();
    }

    private Component Attach(Component component)
    {
        component.owner = this;
        components.Add(component);
        return component;
    }

    private List<T> Collect<T>(List<T> found, bool deep, bool includeInactive)
    {
        if (destroyed)
            throw Destroyed();
        foreach (Component component in components)
            if (component is T match)
                found.Add(match);
        if (!deep)
            return found;
        foreach (Transform child in ownTransform.children)
            if (includeInactive || child.owner.active)
                child.owner.Collect(found, true, includeInactive);
        return found;
    }
}
