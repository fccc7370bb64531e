namespace TestWorld;

/// <summary>
/// A large scene pushes a plugin's code and data out of the processor's caches, which slows it without it doing any more.
/// This does the same before every frame, so that scenes of different sizes can be timed on equal terms.
/// </summary>
internal sealed class ColdCaches : MonoBehaviour
{
    private const int CacheLine = 64;

    /// <summary>It must be larger than the last level of cache, or a small scene would still be favoured.</summary>
    private readonly byte[] ballast = new byte[64 << 20];

    [Command]
    public static void EmptyCachesEachFrame() => new GameObject("Cold caches").AddComponent<ColdCaches>();

    private void FixedUpdate()
    {
        for (int i = 0; i < ballast.Length; i += CacheLine)
            ballast[i]++;
    }
}
