using System;

namespace UnityEngine.Headless;

/// <summary>
/// Stands in for a terrain mesh with a vertex every metre. Like a mesh it is a surface and not a solid:
/// nothing touches it from below.
/// </summary>
public sealed class HeightFieldCollider : Collider
{
    private const float Stride = 0.25f;
    private Func<int, int, float> vertexHeight;
    private int width;

    public void Shape(int width, Func<int, int, float> vertexHeight)
    {
        (this.width, this.vertexHeight) = (width, vertexHeight);
        Moved();
    }

    internal override void Measure()
    {
        Vector3 middle = transform.position;
        low = new Vector3(middle.x - width / 2f, -500, middle.z - width / 2f);
        high = new Vector3(middle.x + width / 2f, 1000, middle.z + width / 2f);
    }

    internal override Vector3 Nearest(Vector3 point)
    {
        float x = Mathf.Clamp(point.x, low.x, high.x),
            z = Mathf.Clamp(point.z, low.z, high.z);
        var below = new Vector3(x, HeightAt(x, z), z);
        if (x != point.x || z != point.z)
            return below;
        Vector3 normal = NormalAt(x, z),
            onSlope = point - normal * Vector3.Dot(point - below, normal);
        onSlope.y = HeightAt(onSlope.x, onSlope.z);
        return (onSlope - point).sqrMagnitude < (below - point).sqrMagnitude ? onSlope : below;
    }

    internal override bool Sweep(Vector3 origin, Vector3 direction, float radius, float reach, ref RaycastHit hit)
    {
        origin.y -= radius;
        float distance =
            direction.x == 0 && direction.z == 0
                ? Drop(origin, direction)
                : March(origin, direction, Mathf.Min(reach, 500));
        if (distance < 0 || distance > reach)
            return false;
        float x = origin.x + direction.x * distance,
            z = origin.z + direction.z * distance;
        hit = new RaycastHit(this, new Vector3(x, HeightAt(x, z), z), NormalAt(x, z), distance);
        return true;
    }

    private bool Covers(Vector3 point) =>
        point.x >= low.x && point.x <= high.x && point.z >= low.z && point.z <= high.z;

    private float Drop(Vector3 origin, Vector3 direction) =>
        direction.y < 0 && Covers(origin) ? origin.y - HeightAt(origin.x, origin.z) : -1;

    private float March(Vector3 origin, Vector3 direction, float reach)
    {
        float gapBefore = origin.y - HeightAt(origin.x, origin.z);
        for (float distance = Stride; distance < reach + Stride; distance += Stride)
        {
            Vector3 point = origin + direction * distance;
            float gap = point.y - HeightAt(point.x, point.z);
            if (gapBefore > 0 && gap <= 0 && Covers(point))
                return distance - Stride * gap / (gap - gapBefore);
            gapBefore = gap;
        }
        return -1;
    }

    private float HeightAt(float x, float z)
    {
        Locate(x, z, out int column, out int row, out float u, out float v);
        return (vertexHeight(column, row) * (1 - u) + vertexHeight(column + 1, row) * u) * (1 - v)
            + (vertexHeight(column, row + 1) * (1 - u) + vertexHeight(column + 1, row + 1) * u) * v;
    }

    private Vector3 NormalAt(float x, float z)
    {
        Locate(x, z, out int column, out int row, out float u, out float v);
        float a = vertexHeight(column, row),
            b = vertexHeight(column + 1, row),
            c = vertexHeight(column, row + 1),
            d = vertexHeight(column + 1, row + 1);
        return new Vector3((a - b) * (1 - v) + (c - d) * v, 1, (a - c) * (1 - u) + (b - d) * u).normalized;
    }

    private void Locate(float x, float z, out int column, out int row, out float u, out float v)
    {
        float across = Mathf.Clamp(x - low.x, 0, width),
            along = Mathf.Clamp(z - low.z, 0, width);
        column = across < width ? (int)across : width - 1;
        row = along < width ? (int)along : width - 1;
        u = across - column;
        v = along - row;
    }
}
