public partial class Pathfinding
{
    private const float TileSize = 32,
        TileBuildSeconds = 1,
        TileLifeSeconds = 30;

    private readonly Dictionary<Vector2i, (float readyAt, float usedAt)> mealTiles = new();

    /// <summary>The game builds a navmesh tile when it is first asked for, and that first question is answered no.</summary>
    internal bool HasTileAt(Vector3 point)
    {
        var tile = new Vector2i(Mathf.RoundToInt(point.x / TileSize), Mathf.RoundToInt(point.z / TileSize));
        bool kept = mealTiles.TryGetValue(tile, out var known) && Time.time - known.usedAt < TileLifeSeconds;
        mealTiles[tile] = (kept ? known.readyAt : Time.time + TileBuildSeconds, Time.time);
        return Time.time >= mealTiles[tile].readyAt;
    }
}
