namespace UnityEngine;

/// <summary>Always upright.</summary>
public partial class CapsuleCollider : Collider
{
    [SerializeField]
    private Vector3 offset;

    [SerializeField]
    private float width = 0.5f,
        length = 2;
    private Vector3 middle;
    private float reach,
        halfSpine;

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
        get => width;
        set
        {
            width = value;
            Moved();
        }
    }
    public float height
    {
        get => length;
        set
        {
            length = value;
            Moved();
        }
    }
    public int direction => 1;

    internal override void Measure()
    {
        Vector3 scale = transform.lossyScale;
        middle = transform.TransformPoint(offset);
        reach = width * Mathf.Max(scale.x, scale.z);
        halfSpine = Mathf.Max(0, length * scale.y / 2 - reach);
        var extents = new Vector3(reach, reach + halfSpine, reach);
        (low, high) = (middle - extents, middle + extents);
    }

    internal override Vector3 Nearest(Vector3 point)
    {
        var spine = new Vector3(middle.x, Mathf.Clamp(point.y, middle.y - halfSpine, middle.y + halfSpine), middle.z);
        return Vector3.Distance(point, spine) <= reach ? point : spine + (point - spine).normalized * reach;
    }
}
