using System;

namespace UnityEngine;

/// <summary>Can be read from a prefab, but not put in the scene.</summary>
public partial class MeshCollider : Collider
{
    [SerializeField]
    private Mesh mesh;

    public Mesh sharedMesh
    {
        get => mesh;
        set => mesh = value;
    }

    internal override void Measure() => throw new NotSupportedException("The test world has no collision with meshes.");

    internal override Vector3 Nearest(Vector3 point) => throw new NotSupportedException();
}
