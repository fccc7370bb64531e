public static partial class ZDOExtraData
{
    [Flags]
    public enum ConnectionType : byte
    {
        None = 0,
        Portal = 1,
        SyncTransform = 2,
        Spawned = 3,
        Target = 16,
    }
}
