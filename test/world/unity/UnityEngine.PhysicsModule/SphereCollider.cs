namespace UnityEngine;

public partial class SphereCollider : Collider
{
    [SerializeField]
    private Vector3 offset;

    [SerializeField]
    private float size = 0.5f;
    private Vector3 middle;
    private float reach;

    public Vector3 center
    {
        get => offset;
        set
        {
            offset = value;
            Moved();
        }
    }
    public float radius
    {
        get => size;
        set
        {
            size = value;
            Moved();
        }
    }

    internal override void Measure()
    {
        Vector3 scale = transform.lossyScale;
        middle = transform.TransformPoint(offset);
        reach = size * Mathf.Max(scale.x, Mathf.Max(scale.y, scale.z));
        (low, high) = (middle - Vector3.one * reach, middle + Vector3.one * reach);
    }

    internal override Vector3 Nearest(Vector3 point) =>
        Vector3.Distance(point, middle) <= reach ? point : middle + (point - middle).normalized * reach;
}
