namespace UnityEngine;

public partial class BoxCollider : Collider
{
    [SerializeField]
    private Vector3 offset,
        dimensions = Vector3.one;
    private Vector3 middle,
        half;
    private Quaternion turn,
        unturn;

    public Vector3 center
    {
        get => offset;
        set
        {
            offset = value;
            Moved();
        }
    }
    public Vector3 size
    {
        get => dimensions;
        set
        {
            dimensions = value;
            Moved();
        }
    }

    internal override void Measure()
    {
        middle = transform.TransformPoint(offset);
        half = Vector3.Scale(dimensions, transform.lossyScale) / 2;
        turn = transform.rotation;
        unturn = Quaternion.Inverse(turn);
        Vector3 extents = ExtentsOf(half, turn);
        (low, high) = (middle - extents, middle + extents);
    }

    internal static Vector3 ExtentsOf(Vector3 half, Quaternion turn) =>
        Abs(turn * Vector3.right) * half.x + Abs(turn * Vector3.up) * half.y + Abs(turn * Vector3.forward) * half.z;

    internal override Vector3 Nearest(Vector3 point)
    {
        Vector3 local = unturn * (point - middle);
        var inside = new Vector3(
            Mathf.Clamp(local.x, -half.x, half.x),
            Mathf.Clamp(local.y, -half.y, half.y),
            Mathf.Clamp(local.z, -half.z, half.z)
        );
        return inside.Equals(local) ? point : middle + turn * inside;
    }

    internal override bool Sweep(Vector3 origin, Vector3 direction, float radius, float reach, ref RaycastHit hit)
    {
        if (radius > 0)
            return base.Sweep(origin, direction, radius, reach, ref hit);
        Vector3 start = unturn * (origin - middle),
            heading = unturn * direction;
        float enter = float.NegativeInfinity,
            leave = reach;
        int face = 0;
        for (int axis = 0; axis < 3; axis++)
        {
            float from = start[axis],
                speed = heading[axis],
                wall = half[axis];
            if (Mathf.Abs(speed) < 1e-6f)
            {
                if (Mathf.Abs(from) > wall)
                    return false;
                continue;
            }
            float near = (-Mathf.Sign(speed) * wall - from) / speed;
            if (near > enter)
                (enter, face) = (near, axis);
            leave = Mathf.Min(leave, (Mathf.Sign(speed) * wall - from) / speed);
        }
        if (enter < 0 || enter > leave)
            return false;
        Vector3 normal = default;
        normal[face] = -Mathf.Sign(heading[face]);
        hit = new RaycastHit(this, origin + direction * enter, turn * normal, enter);
        return true;
    }

    private static Vector3 Abs(Vector3 vector) => Vector3.Max(vector, -vector);
}
