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

    public int CompareTo(ZDOID other) =>
        user != other.user ? user.CompareTo(other.user) : number.CompareTo(other.number);

    public override string ToString() => $"{user}:{number}";
}
