using UnityEngine;

public partial class Cover
{
    private static readonly int m_coverRayMask = LayerMask.GetMask(
        "Default",
        "static_solid",
        "Default_small",
        "piece",
        "terrain",
        "vehicle"
    );

    public static bool IsUnderRoof(Vector3 startPos) => Physics.Raycast(startPos, Vector3.up, 100, m_coverRayMask);
}
