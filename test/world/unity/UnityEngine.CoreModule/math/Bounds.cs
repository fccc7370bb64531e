namespace UnityEngine;

public partial struct Bounds
{
    public Bounds(Vector3 center, Vector3 size)
    {
        this.center = center;
        extents = size / 2;
    }

    public Vector3 center { get; set; }
    public Vector3 extents { get; set; }
    public Vector3 size => extents * 2;
    public Vector3 min => center - extents;
    public Vector3 max => center + extents;

    public void Expand(float amount) => extents += Vector3.one * (amount / 2);

    public Vector3 ClosestPoint(Vector3 point) => Vector3.Max(min, Vector3.Min(max, point));

    public float SqrDistance(Vector3 point) => (ClosestPoint(point) - point).sqrMagnitude;

    public bool Contains(Vector3 point) => SqrDistance(point) == 0;
}
