namespace UnityEngine;

public partial struct RaycastHit
{
    internal RaycastHit(Collider collider, Vector3 point, Vector3 normal, float distance) =>
        (this.collider, this.point, this.normal, this.distance) = (collider, point, normal, distance);

    public Collider collider { get; }
    public Vector3 point { get; set; }
    public Vector3 normal { get; set; }
    public float distance { get; set; }
    public Rigidbody rigidbody => collider?.attachedRigidbody;
    public Transform transform => rigidbody ? rigidbody.transform : collider?.transform;
}
