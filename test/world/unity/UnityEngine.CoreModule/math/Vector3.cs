using System;

namespace UnityEngine;

public partial struct Vector3 : IEquatable<Vector3>
{
    public float x,
        y,
        z;

    public Vector3(float x, float y, float z)
    {
        this.x = x;
        this.y = y;
        this.z = z;
    }

    public static Vector3 zero => default;
    public static Vector3 one => new(1, 1, 1);
    public static Vector3 up => new(0, 1, 0);
    public static Vector3 down => new(0, -1, 0);
    public static Vector3 forward => new(0, 0, 1);
    public static Vector3 back => new(0, 0, -1);
    public static Vector3 right => new(1, 0, 0);
    public static Vector3 left => new(-1, 0, 0);

    public float sqrMagnitude => x * x + y * y + z * z;
    public float magnitude => (float)Math.Sqrt(x * x + y * y + z * z);
    public Vector3 normalized => magnitude is var length and > 1e-5f ? this / length : default;

    public float this[int index]
    {
        get =>
            index switch
            {
                0 => x,
                1 => y,
                2 => z,
                _ => throw new IndexOutOfRangeException(),
            };
        set => this = new Vector3(index == 0 ? value : x, index == 1 ? value : y, index == 2 ? value : z);
    }

    public void Normalize() => this = normalized;

    public static float Dot(Vector3 lhs, Vector3 rhs) => lhs.x * rhs.x + lhs.y * rhs.y + lhs.z * rhs.z;

    public static float Distance(Vector3 a, Vector3 b) => (a - b).magnitude;

    public static Vector3 Scale(Vector3 a, Vector3 b) => new(a.x * b.x, a.y * b.y, a.z * b.z);

    public static Vector3 Lerp(Vector3 a, Vector3 b, float t) => a + (b - a) * Mathf.Clamp01(t);

    public static Vector3 Min(Vector3 lhs, Vector3 rhs) =>
        new(Mathf.Min(lhs.x, rhs.x), Mathf.Min(lhs.y, rhs.y), Mathf.Min(lhs.z, rhs.z));

    public static Vector3 Max(Vector3 lhs, Vector3 rhs) =>
        new(Mathf.Max(lhs.x, rhs.x), Mathf.Max(lhs.y, rhs.y), Mathf.Max(lhs.z, rhs.z));

    public static float Angle(Vector3 from, Vector3 to) =>
        Mathf.Acos(Mathf.Clamp(Dot(from.normalized, to.normalized), -1, 1)) * Mathf.Rad2Deg;

    public static Vector3 ClampMagnitude(Vector3 vector, float maxLength) =>
        vector.sqrMagnitude > maxLength * maxLength ? vector.normalized * maxLength : vector;

    public static Vector3 MoveTowards(Vector3 current, Vector3 target, float maxDistanceDelta) =>
        current + ClampMagnitude(target - current, maxDistanceDelta);

    public static Vector3 operator +(Vector3 a, Vector3 b) => new(a.x + b.x, a.y + b.y, a.z + b.z);

    public static Vector3 operator -(Vector3 a, Vector3 b) => new(a.x - b.x, a.y - b.y, a.z - b.z);

    public static Vector3 operator -(Vector3 a) => new(-a.x, -a.y, -a.z);

    public static Vector3 operator *(Vector3 a, float d) => new(a.x * d, a.y * d, a.z * d);

    public static Vector3 operator *(float d, Vector3 a) => new(a.x * d, a.y * d, a.z * d);

    public static Vector3 operator /(Vector3 a, float d) => new(a.x / d, a.y / d, a.z / d);

    // Unity's operator is approximate, while Equals is exact.
    public static bool operator ==(Vector3 lhs, Vector3 rhs) => (lhs - rhs).sqrMagnitude < 1e-10f;

    public static bool operator !=(Vector3 lhs, Vector3 rhs) => !(lhs == rhs);

    public bool Equals(Vector3 other) => x == other.x && y == other.y && z == other.z;

    public override bool Equals(object other) => other is Vector3 vector && Equals(vector);

    public override int GetHashCode() => x.GetHashCode() ^ (y.GetHashCode() << 2) ^ (z.GetHashCode() >> 2);

    public override string ToString() => FormattableString.Invariant($"({x:F2}, {y:F2}, {z:F2})");
}
