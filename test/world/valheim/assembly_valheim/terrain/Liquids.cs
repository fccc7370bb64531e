public enum LiquidType
{
    Water = 0,
    Tar = 1,
    All = 10,
}

/// <summary>A calm liquid whose surface is at the height of its transform.</summary>
public partial class WaterVolume : MonoBehaviour
{
    public LiquidType GetLiquidType() => LiquidType.Water;

    public float GetWaterSurface(Vector3 point, float waveFactor = 1) => transform.position.y;
}

public partial class Floating : MonoBehaviour
{
    private static readonly int s_waterVolumeMask = LayerMask.GetMask("WaterVolume");
    private static readonly Collider[] s_tempColliderArray = new Collider[8];

    public static float GetLiquidLevel(Vector3 p, float waveFactor = 1, LiquidType type = LiquidType.All)
    {
        float level = -10000;
        for (int i = Physics.OverlapSphereNonAlloc(p, 0, s_tempColliderArray, s_waterVolumeMask) - 1; i >= 0; i--)
            if (
                s_tempColliderArray[i].GetComponent<WaterVolume>() is var volume
                && (type == LiquidType.All || type == volume.GetLiquidType())
            )
                level = Mathf.Max(level, volume.GetWaterSurface(p, waveFactor));
        return level;
    }
}
