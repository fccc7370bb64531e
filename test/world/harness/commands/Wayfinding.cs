namespace TestWorld;

internal static class Wayfinding
{
    /// <summary>The corners of the game's path from the player, or null.</summary>
    [Command]
    public static List<Vector3> FindPath(Vector3 to, Pathfinding.AgentType agent)
    {
        var corners = new List<Vector3>();
        return Pathfinding.instance.GetPath(Player.m_localPlayer.transform.position, to, corners, agent)
            ? corners
            : null;
    }

    [Command]
    public static Vector3 ListedPosition(string name) =>
        ZNet.instance.GetPlayerList().Find(player => player.m_name == name).m_position;
}
