using System;
using System.Collections.Generic;
using System.Reflection;

namespace UnityEngine.Headless;

/// <summary>Tells upright bodies of the ground under them, and trigger colliders of the bodies in them.</summary>
public static class Contacts
{
    private const BindingFlags Declared =
        BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.DeclaredOnly;
    private const float Skin = 0.02f;
    private static readonly Dictionary<(Type, string), MethodInfo> Handlers = new();
    private static readonly int NotTerrain = ~LayerMask.GetMask("terrain");
    private static readonly Collision Ground = new();
    private static List<(Collider trigger, Collider body)> before = new(),
        now = new();

    /// <summary>Call after each physics step.</summary>
    public static void Report()
    {
        (before, now) = (now, before);
        now.Clear();
        foreach (Rigidbody body in PhysicsWorld.Bodies.ToArray())
        {
            if (!body.running || !body.TryGetComponent(out CapsuleCollider capsule) || !capsule.running)
                continue;
            foreach (Collider met in Physics.Meeting(capsule, NotTerrain))
                if (met.trigger)
                    now.Add((met, capsule));
            if (!Walker.FindGround(body.position, Skin, out RaycastHit hit))
                continue;
            (Ground.other, Ground.points[0].m_Point, Ground.points[0].m_Normal) = (hit.collider, hit.point, hit.normal);
            Send(capsule, "OnCollisionStay", Ground);
        }
        // As in Unity, nobody hears of a collider that was destroyed inside a trigger.
        foreach (var pair in before)
            if (!now.Contains(pair) && pair.body.running)
                Send(pair.trigger, "OnTriggerExit", pair.body);
        foreach (var pair in now)
            Send(pair.trigger, before.Contains(pair) ? "OnTriggerStay" : "OnTriggerEnter", pair.body);
    }

    private static void Send(Collider receiver, string message, object argument)
    {
        if (!receiver.running)
            return;
        List<Component> components = receiver.owner.components;
        for (int i = 0; i < components.Count; i++)
            if (components[i] is MonoBehaviour script && Find(script.GetType(), message) is { } handler)
                handler.Invoke(script, new[] { argument });
    }

    private static MethodInfo Find(Type type, string message)
    {
        if (type == typeof(MonoBehaviour))
            return null;
        if (!Handlers.TryGetValue((type, message), out MethodInfo handler))
            Handlers[(type, message)] = handler = type.GetMethod(message, Declared) ?? Find(type.BaseType, message);
        return handler;
    }
}
