using System;
using System.Collections.Generic;

namespace UnityEngine.Headless;

internal struct Cells
{
    public ColliderGrid Grid;
    public int West,
        East,
        South,
        North;

    public bool SameAs(Cells other) =>
        Grid == other.Grid && West == other.West && East == other.East && South == other.South && North == other.North;
}

/// <summary>A spatial index on the ground plane. It wraps around, so far-apart cells share a bucket and bounds tell them apart.</summary>
internal sealed class ColliderGrid(float cellSize)
{
    private const int Side = 128;
    private readonly List<Collider>[] buckets = new List<Collider>[Side * Side];

    public Cells CellsOf(Vector3 low, Vector3 high)
    {
        int west = (int)Math.Floor(low.x / cellSize),
            south = (int)Math.Floor(low.z / cellSize);
        int east = (int)Math.Floor(high.x / cellSize),
            north = (int)Math.Floor(high.z / cellSize);
        return new Cells
        {
            Grid = this,
            West = west,
            South = south,
            East = east - west < Side ? east : west + Side - 1,
            North = north - south < Side ? north : south + Side - 1,
        };
    }

    public void Add(Collider collider)
    {
        for (int x = collider.cells.West; x <= collider.cells.East; x++)
        for (int z = collider.cells.South; z <= collider.cells.North; z++)
            (buckets[IndexOf(x, z)] ??= new()).Add(collider);
    }

    public void Remove(Collider collider)
    {
        for (int x = collider.cells.West; x <= collider.cells.East; x++)
        for (int z = collider.cells.South; z <= collider.cells.North; z++)
            buckets[IndexOf(x, z)].Remove(collider);
    }

    public void Collect(Vector3 low, Vector3 high, int mask, bool triggers, int query, List<Collider> found)
    {
        Cells cells = CellsOf(low, high);
        for (int x = cells.West; x <= cells.East; x++)
        for (int z = cells.South; z <= cells.North; z++)
        {
            if (buckets[IndexOf(x, z)] is not { } bucket)
                continue;
            for (int i = 0, count = bucket.Count; i < count; i++)
            {
                Collider collider = bucket[i];
                if (
                    (mask >> collider.owner.ownLayer & 1) == 0
                    || collider.lastQuery == query
                    || (collider.trigger && !triggers)
                )
                    continue;
                collider.lastQuery = query;
                bool apart =
                    collider.low.x > high.x
                    || collider.high.x < low.x
                    || collider.low.z > high.z
                    || collider.high.z < low.z
                    || collider.low.y > high.y
                    || collider.high.y < low.y;
                if (!apart)
                    found.Add(collider);
            }
        }
    }

    private static int IndexOf(int x, int z) => (x & (Side - 1)) * Side + (z & (Side - 1));
}
