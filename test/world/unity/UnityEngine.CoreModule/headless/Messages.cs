using System;
using System.Collections.Generic;
using System.Reflection;

namespace UnityEngine.Headless;

/// <summary>Finds Awake, Update and their like by name, whatever their visibility, and logs what they throw.</summary>
internal static class Messages
{
    private const BindingFlags Declared =
        BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.DeclaredOnly;
    private static readonly Dictionary<Type, Dictionary<string, MethodInfo>> Methods = new();

    public static Action Bind(MonoBehaviour script, string name)
    {
        Type type = script.GetType();
        if (!Methods.TryGetValue(type, out var known))
            Methods[type] = known = new();
        if (!known.TryGetValue(name, out MethodInfo method))
            known[name] = method = Find(type, name);
        return method is null ? null : (Action)Delegate.CreateDelegate(typeof(Action), script, method);
    }

    public static bool Send(MonoBehaviour script, string name) =>
        Bind(script, name) is not { } handler || Call(handler);

    public static bool Call(Action handler)
    {
        try
        {
            handler();
            return true;
        }
        catch (Exception error)
        {
            Debug.LogException(error);
            return false;
        }
    }

    private static MethodInfo Find(Type type, string name) =>
        type == typeof(MonoBehaviour)
            ? null
            : type.GetMethod(name, Declared, null, Type.EmptyTypes, null) ?? Find(type.BaseType, name);
}

/// <summary>The scripts that receive one message every frame, in the order in which they were enabled.</summary>
internal sealed class Phase(string message)
{
    private sealed class Entry
    {
        public MonoBehaviour Script;
        public Action Handler;
    }

    private readonly List<Entry> entries = new();
    private readonly Dictionary<MonoBehaviour, Entry> byScript = new();
    private bool hasGaps;

    public void Add(MonoBehaviour script)
    {
        if (Messages.Bind(script, message) is { } handler)
            entries.Add(byScript[script] = new Entry { Script = script, Handler = handler });
    }

    public void Remove(MonoBehaviour script)
    {
        if (!byScript.TryGetValue(script, out Entry entry))
            return;
        byScript.Remove(script);
        entry.Handler = null;
        hasGaps = true;
    }

    public void Run()
    {
        if (hasGaps)
            entries.RemoveAll(entry => entry.Handler is null);
        hasGaps = false;
        for (int i = 0, count = entries.Count; i < count; i++)
        {
            Entry entry = entries[i];
            if (entry.Handler is not null && entry.Script.started)
                Messages.Call(entry.Handler);
        }
    }
}
