using System.Collections;
using System.Collections.Generic;

namespace UnityEngine;

public partial class Transform : Component, IEnumerable
{
    internal readonly List<Transform> children = new();
    internal Transform ownParent;

    [SerializeField]
    private Vector3 offset;

    [SerializeField]
    private Quaternion turn = Quaternion.identity;

    [SerializeField]
    private Vector3 scale = Vector3.one;

    public Vector3 localPosition
    {
        get => destroyed ? throw Destroyed() : offset;
        set
        {
            offset = value;
            Changed();
        }
    }
    public Quaternion localRotation
    {
        get => destroyed ? throw Destroyed() : turn;
        set
        {
            turn = value;
            Changed();
        }
    }
    public Vector3 localScale
    {
        get => destroyed ? throw Destroyed() : scale;
        set
        {
            scale = value;
            Changed();
        }
    }
    public Vector3 lossyScale => ownParent is null ? localScale : Vector3.Scale(ownParent.lossyScale, scale);
    public Vector3 eulerAngles => rotation.eulerAngles;
    public Vector3 forward => rotation * Vector3.forward;
    public Vector3 right => rotation * Vector3.right;
    public Vector3 up => rotation * Vector3.up;
    public Transform parent
    {
        get => destroyed ? throw Destroyed() : ownParent;
        set => SetParent(value);
    }
    public Transform root => parent is null ? this : ownParent.root;
    public int childCount => children.Count;

    public Vector3 position
    {
        get =>
            destroyed ? throw Destroyed()
            : ownParent is null ? offset
            : ownParent.TransformPoint(offset);
        set => localPosition = ownParent is null ? value : ownParent.InverseTransformPoint(value);
    }

    public Quaternion rotation
    {
        get => ownParent is null ? localRotation : ownParent.rotation * turn;
        set => localRotation = ownParent is null ? value : Quaternion.Inverse(ownParent.rotation) * value;
    }

    public Transform GetChild(int index) => children[index];

    public IEnumerator GetEnumerator() => children.GetEnumerator();

    public bool IsChildOf(Transform parent) => this == parent || (ownParent?.IsChildOf(parent) ?? false);

    public Vector3 TransformPoint(Vector3 position) => this.position + rotation * Vector3.Scale(position, lossyScale);

    public Vector3 TransformDirection(Vector3 direction) => rotation * direction;

    public Vector3 InverseTransformDirection(Vector3 direction) => Quaternion.Inverse(rotation) * direction;

    public void SetParent(Transform p) => SetParent(p, true);

    public Transform Find(string n)
    {
        Transform level = this;
        foreach (string step in n.Split('/'))
            level = level?.children.Find(child => child.name == step);
        return level;
    }

    public Vector3 InverseTransformPoint(Vector3 position)
    {
        Vector3 local = Quaternion.Inverse(rotation) * (position - this.position),
            size = lossyScale;
        return new Vector3(local.x / size.x, local.y / size.y, local.z / size.z);
    }

    public void SetPositionAndRotation(Vector3 position, Quaternion rotation)
    {
        this.position = position;
        this.rotation = rotation;
    }

    public void SetParent(Transform parent, bool worldPositionStays)
    {
        (Vector3 oldPosition, Quaternion oldRotation) = (position, rotation);
        Link(parent);
        if (worldPositionStays)
            SetPositionAndRotation(oldPosition, oldRotation);
        else
            Changed();
        owner.RefreshActivity();
    }

    internal void Link(Transform parent)
    {
        ownParent?.children.Remove(this);
        ownParent = parent;
        parent?.children.Add(this);
    }

    private void Changed()
    {
        if (destroyed)
            throw Destroyed();
        for (int i = 0; i < owner.components.Count; i++)
            owner.components[i].Moved();
        for (int i = 0; i < children.Count; i++)
            children[i].Changed();
    }
}
