public partial struct ZDOID(long userID, uint id) : IEquatable<ZDOID>, IComparable<ZDOID>
{
    public static readonly ZDOID None = default;
    private readonly long user = userID;
    private readonly uint number = id;

    public long UserID => user;
    public uint ID => number;

    public static bool operator ==(ZDOID a, ZDOID b) => a.user == b.user && a.number == b.number;
    public static bool operator !=(ZDOID a, ZDOID b) => a.user != b.user || a.number != b.number;

    public bool IsNone() => user == 0 && number == 0;
    public bool Equals(ZDOID other) => user == other.user && number == other.number;
    public override bool Equals(object other) => other is ZDOID id && this == id;
    public override int GetHashCode() => (int)user ^ (int)number;
    public int CompareTo(ZDOID other) => user != other.user ? user.CompareTo(other.user) : number.CompareTo(other.number);
    public override string ToString() => $"{user}:{number}";
}

public static partial class ZDOExtraData
{
    [Flags]
    public enum ConnectionType : byte { None = 0, Portal = 1, SyncTransform = 2, Spawned = 3, Target = 16 }
}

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
