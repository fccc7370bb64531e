using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

namespace UnityEngine.Headless;

/// <summary>Instantiate: copies the fields that Unity serialises, and points references within the tree at the copies.</summary>
internal sealed class Cloner
{
    private static readonly Dictionary<Type, FieldInfo[]> SerialisedFields = new();
    private readonly Dictionary<Object, Object> copies = new();

    public static (Vector3, Quaternion) PoseOf(Object original) =>
        (RootOf(original).transform.position, RootOf(original).transform.rotation);

    public static Object Clone(Object original, Transform parent, (Vector3 position, Quaternion rotation)? pose)
    {
        if (!original)
            throw new ArgumentException("The Object you want to instantiate is null.");
        var cloner = new Cloner();
        GameObject copy = cloner.CopyTree(RootOf(original), parent);
        foreach (var pair in cloner.copies)
            if (pair.Key is Component)
                cloner.CopyFields(pair.Key, pair.Value);
        copy.name += "(Clone)";
        if (pose is { } place)
            copy.transform.SetPositionAndRotation(place.position, place.rotation);
        copy.RefreshActivity();
        return cloner.copies[original];
    }

    private static GameObject RootOf(Object original) => original as GameObject ?? ((Component)original).gameObject;

    private GameObject CopyTree(GameObject original, Transform parent)
    {
        var copy = new GameObject(original.name)
        {
            active = original.active,
            live = false,
            ownLayer = original.ownLayer,
        };
        copy.ownTransform.Link(parent);
        copies[original] = copy;
        foreach (Component component in original.components)
            copies[component] = component is Transform ? copy.ownTransform : copy.Create(component.GetType());
        foreach (Transform child in original.ownTransform.children)
            CopyTree(child.owner, copy.ownTransform);
        return copy;
    }

    private object CopyFields(object from, object to)
    {
        foreach (FieldInfo field in FieldsOf(from.GetType()))
            field.SetValue(to, CopyValue(field.GetValue(from)));
        return to;
    }

    private object CopyValue(object value)
    {
        switch (value)
        {
            case null or string or ValueType:
                return value;
            case Object reference:
                return copies.TryGetValue(reference, out Object copy) ? copy : reference;
            case IList items:
                var list = (IList)(
                    items is Array array ? array.Clone() : Activator.CreateInstance(value.GetType(), items)
                );
                for (int i = 0; i < list.Count; i++)
                    list[i] = CopyValue(list[i]);
                return list;
            default:
                return CopyFields(value, Activator.CreateInstance(value.GetType(), nonPublic: true));
        }
    }

    private static FieldInfo[] FieldsOf(Type type)
    {
        if (type is null)
            return Array.Empty<FieldInfo>();
        if (SerialisedFields.TryGetValue(type, out FieldInfo[] fields))
            return fields;
        var declared = type.GetFields(
                BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.DeclaredOnly
            )
            .Where(field => field.IsPublic ? !field.IsNotSerialized : field.IsDefined(typeof(SerializeField)))
            .Where(field => !field.IsInitOnly && IsSerialisable(field.FieldType));
        return SerialisedFields[type] = declared.Concat(FieldsOf(type.BaseType)).ToArray();
    }

    private static bool IsSerialisable(Type type) =>
        type.IsValueType
        || typeof(Object).IsAssignableFrom(type)
        || typeof(IList).IsAssignableFrom(type)
        || (type.IsSerializable && !type.IsGenericType && !typeof(Delegate).IsAssignableFrom(type));
}
