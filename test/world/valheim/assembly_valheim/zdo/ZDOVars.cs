public static partial class ZDOVars
{
    public static readonly int s_alert = "alert".GetStableHashCode(), s_bodyVelocity = "BodyVelocity".GetStableHashCode(),
        s_creator = "creator".GetStableHashCode(), s_dead = "dead".GetStableHashCode(), s_enabled = "enabled".GetStableHashCode(),
        s_follow = "follow".GetStableHashCode(), s_haveTargetHash = "haveTarget".GetStableHashCode(), s_health = "health".GetStableHashCode(),
        s_level = "level".GetStableHashCode(), s_maxHealth = "max_health".GetStableHashCode(),
        s_noise = "noise".GetStableHashCode(), s_patrol = "patrol".GetStableHashCode(),
        s_patrolPoint = "patrolPoint".GetStableHashCode(), s_permitted = "permitted".GetStableHashCode(), s_playerID = "playerID".GetStableHashCode(),
        s_playerName = "playerName".GetStableHashCode(), s_scaleHash = "scale".GetStableHashCode(), s_spawnPoint = "spawnpoint".GetStableHashCode(),
        s_state = "state".GetStableHashCode(), s_tamed = "tamed".GetStableHashCode(), s_tamedName = "TamedName".GetStableHashCode(),
        s_TCData = "TCData".GetStableHashCode(), s_user = "user".GetStableHashCode(), s_velHash = "vel".GetStableHashCode();
}
