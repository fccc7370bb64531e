using UnityEngine.Headless;

namespace UnityEngine;

public partial class Object
{
    private static int lastInstanceId;
    private readonly int instanceId = ++lastInstanceId;
    private string ownName = "";
    internal bool destroyed;

    public string name
    {
        get => Named.ownName;
        set => Named.ownName = value;
    }

    private Object Named =>
        destroyed ? throw Destroyed()
        : this is Component component ? component.owner
        : this;

    public int GetInstanceID() => instanceId;

    public static void Destroy(Object obj) => Engine.DestroyLater(obj, 0);

    public static void Destroy(Object obj, float t) => Engine.DestroyLater(obj, t);

    public static void DontDestroyOnLoad(Object target) =>
        (target as GameObject ?? ((Component)target).gameObject).outlivesScene = true;

    public static void DestroyImmediate(Object obj)
    {
        if (obj)
            obj.TearDown();
    }

    public static T Instantiate<T>(T original)
        where T : Object => (T)Cloner.Clone(original, null, null);

    public static T Instantiate<T>(T original, Transform parent)
        where T : Object => (T)Cloner.Clone(original, parent, null);

    public static T Instantiate<T>(T original, Transform parent, bool worldPositionStays)
        where T : Object => (T)Cloner.Clone(original, parent, worldPositionStays ? Cloner.PoseOf(original) : null);

    public static T Instantiate<T>(T original, Vector3 position, Quaternion rotation)
        where T : Object => (T)Cloner.Clone(original, null, (position, rotation));

    public static T Instantiate<T>(T original, Vector3 position, Quaternion rotation, Transform parent)
        where T : Object => (T)Cloner.Clone(original, parent, (position, rotation));

    public static implicit operator bool(Object exists) => exists is not null && !exists.destroyed;

    public static bool operator ==(Object x, Object y) =>
        x is null ? y is null || y.destroyed
        : y is null ? x.destroyed
        : ReferenceEquals(x, y);

    public static bool operator !=(Object x, Object y) => !(x == y);

    public override bool Equals(object other) => other is null or Object && this == (Object)other;

    public override int GetHashCode() => instanceId;

    public override string ToString() => destroyed ? "null" : $"{name} ({GetType().FullName})";

    internal virtual void TearDown() => destroyed = true;

    // A built game throws this plain exception where the editor would name the missing reference.
    internal System.Exception Destroyed() =>
        new System.NullReferenceException($"The {GetType().Name} has been destroyed.");
}

[System.AttributeUsage(System.AttributeTargets.Field)]
public sealed partial class SerializeField : System.Attribute { }
