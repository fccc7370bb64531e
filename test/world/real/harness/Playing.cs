using UnityEngine.Headless;

namespace TestWorld;

/// <summary>A session without a main menu, beds or graves, and a dedicated server made of the client's build.</summary>
public static class Playing
{
    [Replaces(typeof(ZNet), "IsDedicated")]
    public static bool IsDedicated() => Engine.BatchMode;

    [Replaces(typeof(Game), "Awake")]
    public static void WakeWithoutMenu(Game game) => Game.instance = game;

    [Precedes(typeof(Game), "FixedUpdate")]
    public static bool PlaysHere()
    {
        if (Engine.BatchMode)
            ZNet.instance.SetReferencePosition(new Vector3(1000000, 0, 1000000));
        return !Engine.BatchMode;
    }

    /// <summary>Scenarios kill a player without a blow, and the game asks what the last one was.</summary>
    [Precedes(typeof(Player), "OnDeath")]
    public static void DieOfNothing(Player player) => player.m_lastHit ??= new HitData();

    [Replaces(typeof(Player), "CreateTombStone")]
    public static void LeaveNoGrave(Player player) => player.GetInventory().RemoveAll();

    /// <summary>There are no beds, so a player's home is where they wake.</summary>
    [Precedes(typeof(Game), "_RequestRespawn")]
    public static void WakeAtHome(Game game)
    {
        if (!game.m_respawnAfterDeath)
            return;
        game.m_respawnAfterDeath = false;
        game.m_playerProfile.SetLogoutPoint(game.m_playerProfile.GetCustomSpawnPoint());
    }
}
