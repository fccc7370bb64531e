using System;

namespace UnityEngine;

public partial struct Quaternion : IEquatable<Quaternion>
{
    public float x,
        y,
        z,
        w;

    public Quaternion(float x, float y, float z, float w)
    {
        this.x = x;
        this.y = y;
        this.z = z;
        this.w = w;
    }

    public static Quaternion identity => new(0, 0, 0, 1);

    public Vector3 eulerAngles =>
        new(
            Degrees(Math.Asin(Mathf.Clamp(2 * (w * x - y * z), -1, 1))),
            Degrees(Math.Atan2(2 * (w * y + x * z), 1 - 2 * (x * x + y * y))),
            Degrees(Math.Atan2(2 * (w * z + x * y), 1 - 2 * (x * x + z * z)))
        );

    public static Quaternion AngleAxis(float angle, Vector3 axis)
    {
        float half = angle * Mathf.Deg2Rad / 2;
        Vector3 part = axis.normalized * Mathf.Sin(half);
        return new Quaternion(part.x, part.y, part.z, Mathf.Cos(half));
    }

    public static Quaternion Euler(Vector3 euler) => Euler(euler.x, euler.y, euler.z);

    public static Quaternion Euler(float x, float y, float z) =>
        AngleAxis(y, Vector3.up) * AngleAxis(x, Vector3.right) * AngleAxis(z, Vector3.forward);

    public static Quaternion LookRotation(Vector3 forward)
    {
        if (forward == Vector3.zero)
        {
            Debug.Log("Look rotation viewing vector is zero");
            return identity;
        }
        float pitch = -Mathf.Asin(Mathf.Clamp(forward.normalized.y, -1, 1)) * Mathf.Rad2Deg;
        return Euler(pitch, Mathf.Atan2(forward.x, forward.z) * Mathf.Rad2Deg, 0);
    }

    public static Quaternion Inverse(Quaternion rotation) => new(-rotation.x, -rotation.y, -rotation.z, rotation.w);

    public static float Dot(Quaternion a, Quaternion b) => a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w;

    public static float Angle(Quaternion a, Quaternion b) =>
        2 * Mathf.Acos(Mathf.Min(Mathf.Abs(Dot(a, b)), 1)) * Mathf.Rad2Deg;

    public static Quaternion operator *(Quaternion lhs, Quaternion rhs) =>
        new(
            lhs.w * rhs.x + lhs.x * rhs.w + lhs.y * rhs.z - lhs.z * rhs.y,
            lhs.w * rhs.y + lhs.y * rhs.w + lhs.z * rhs.x - lhs.x * rhs.z,
            lhs.w * rhs.z + lhs.z * rhs.w + lhs.x * rhs.y - lhs.y * rhs.x,
            lhs.w * rhs.w - lhs.x * rhs.x - lhs.y * rhs.y - lhs.z * rhs.z
        );

    public static Vector3 operator *(Quaternion rotation, Vector3 point)
    {
        float x = rotation.x,
            y = rotation.y,
            z = rotation.z,
            w = rotation.w;
        float tx = 2 * (y * point.z - z * point.y),
            ty = 2 * (z * point.x - x * point.z),
            tz = 2 * (x * point.y - y * point.x);
        return new Vector3(
            point.x + w * tx + y * tz - z * ty,
            point.y + w * ty + z * tx - x * tz,
            point.z + w * tz + x * ty - y * tx
        );
    }

    public static bool operator ==(Quaternion lhs, Quaternion rhs) => Dot(lhs, rhs) > 0.999999f;

    public static bool operator !=(Quaternion lhs, Quaternion rhs) => !(lhs == rhs);

    public bool Equals(Quaternion other) => x == other.x && y == other.y && z == other.z && w == other.w;

    public override bool Equals(object other) => other is Quaternion rotation && Equals(rotation);

    public override int GetHashCode() =>
        x.GetHashCode() ^ (y.GetHashCode() << 2) ^ (z.GetHashCode() >> 2) ^ (w.GetHashCode() >> 1);

    private static float Degrees(double radians) => Mathf.Repeat((float)radians * Mathf.Rad2Deg, 360);
}
