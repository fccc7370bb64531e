using System.Collections.Generic;
using UnityEngine.Headless;

namespace UnityEngine;

public enum QueryTriggerInteraction
{
    UseGlobal,
    Ignore,
    Collide,
}

public partial class Physics
{
    private const QueryTriggerInteraction Global = QueryTriggerInteraction.UseGlobal;
    private static readonly List<Collider> Touching = new();

    public static void SyncTransforms() => PhysicsWorld.Sync();

    public static bool Raycast(Vector3 origin, Vector3 direction, float maxDistance, int layerMask) =>
        SphereCast(origin, 0, direction, out _, maxDistance, layerMask, Global);

    public static bool Raycast(
        Vector3 origin,
        Vector3 direction,
        float maxDistance,
        int layerMask,
        QueryTriggerInteraction queryTriggerInteraction
    ) => SphereCast(origin, 0, direction, out _, maxDistance, layerMask, queryTriggerInteraction);

    public static bool Raycast(
        Vector3 origin,
        Vector3 direction,
        out RaycastHit hitInfo,
        float maxDistance,
        int layerMask
    ) => SphereCast(origin, 0, direction, out hitInfo, maxDistance, layerMask, Global);

    public static bool Raycast(
        Vector3 origin,
        Vector3 direction,
        out RaycastHit hitInfo,
        float maxDistance,
        int layerMask,
        QueryTriggerInteraction queryTriggerInteraction
    ) => SphereCast(origin, 0, direction, out hitInfo, maxDistance, layerMask, queryTriggerInteraction);

    public static bool Linecast(Vector3 start, Vector3 end, int layerMask) => Linecast(start, end, layerMask, Global);

    public static bool Linecast(
        Vector3 start,
        Vector3 end,
        int layerMask,
        QueryTriggerInteraction queryTriggerInteraction
    ) => Raycast(start, end - start, Vector3.Distance(start, end), layerMask, queryTriggerInteraction);

    public static bool SphereCast(
        Vector3 origin,
        float radius,
        Vector3 direction,
        out RaycastHit hitInfo,
        float maxDistance,
        int layerMask
    ) => SphereCast(origin, radius, direction, out hitInfo, maxDistance, layerMask, Global);

    public static bool SphereCast(
        Vector3 origin,
        float radius,
        Vector3 direction,
        out RaycastHit hitInfo,
        float maxDistance,
        int layerMask,
        QueryTriggerInteraction queryTriggerInteraction
    )
    {
        direction = direction.normalized;
        maxDistance = Mathf.Min(maxDistance, 20000);
        List<Collider> candidates = Around(
            origin,
            origin + direction * maxDistance,
            radius,
            layerMask,
            queryTriggerInteraction
        );
        hitInfo = default;
        RaycastHit hit = default;
        for (int i = 0; i < candidates.Count; i++)
            if (candidates[i].Sweep(origin, direction, radius, maxDistance, ref hit))
                (hitInfo, maxDistance) = (hit, hit.distance);
        return hitInfo.collider is not null;
    }

    public static bool CheckSphere(Vector3 position, float radius, int layerMask) =>
        CheckCapsule(position, position, radius, layerMask, Global);

    public static bool CheckSphere(
        Vector3 position,
        float radius,
        int layerMask,
        QueryTriggerInteraction queryTriggerInteraction
    ) => CheckCapsule(position, position, radius, layerMask, queryTriggerInteraction);

    public static bool CheckCapsule(Vector3 start, Vector3 end, float radius, int layerMask) =>
        CheckCapsule(start, end, radius, layerMask, Global);

    public static bool CheckCapsule(
        Vector3 start,
        Vector3 end,
        float radius,
        int layerMask,
        QueryTriggerInteraction queryTriggerInteraction
    ) => Overlap(start, end, radius, layerMask, queryTriggerInteraction).Count > 0;

    public static Collider[] OverlapSphere(Vector3 position, float radius, int layerMask) =>
        Overlap(position, position, radius, layerMask, Global).ToArray();

    public static Collider[] OverlapSphere(
        Vector3 position,
        float radius,
        int layerMask,
        QueryTriggerInteraction queryTriggerInteraction
    ) => Overlap(position, position, radius, layerMask, queryTriggerInteraction).ToArray();

    public static int OverlapSphereNonAlloc(Vector3 position, float radius, Collider[] results, int layerMask) =>
        OverlapCapsuleNonAlloc(position, position, radius, results, layerMask, Global);

    public static int OverlapSphereNonAlloc(
        Vector3 position,
        float radius,
        Collider[] results,
        int layerMask,
        QueryTriggerInteraction queryTriggerInteraction
    ) => OverlapCapsuleNonAlloc(position, position, radius, results, layerMask, queryTriggerInteraction);

    public static int OverlapCapsuleNonAlloc(
        Vector3 point0,
        Vector3 point1,
        float radius,
        Collider[] results,
        int layerMask
    ) => OverlapCapsuleNonAlloc(point0, point1, radius, results, layerMask, Global);

    public static int OverlapCapsuleNonAlloc(
        Vector3 point0,
        Vector3 point1,
        float radius,
        Collider[] results,
        int layerMask,
        QueryTriggerInteraction queryTriggerInteraction
    )
    {
        int count = Mathf.Min(
            results.Length,
            Overlap(point0, point1, radius, layerMask, queryTriggerInteraction).Count
        );
        Touching.CopyTo(0, results, 0, count);
        return count;
    }

    private static List<Collider> Overlap(
        Vector3 start,
        Vector3 end,
        float radius,
        int mask,
        QueryTriggerInteraction triggers
    )
    {
        List<Collider> candidates = Around(start, end, radius, mask, triggers);
        int gaps = Mathf.CeilToInt(Vector3.Distance(start, end) / Mathf.Max(radius / 2, 0.05f));
        Touching.Clear();
        foreach (Collider candidate in candidates)
            for (int i = 0; i <= gaps; i++)
            {
                Vector3 centre = i == 0 ? start : Vector3.Lerp(start, end, (float)i / gaps);
                if ((candidate.Nearest(centre) - centre).sqrMagnitude > radius * radius)
                    continue;
                Touching.Add(candidate);
                break;
            }
        return Touching;
    }

    private static List<Collider> Around(
        Vector3 a,
        Vector3 b,
        float radius,
        int mask,
        QueryTriggerInteraction triggers
    ) =>
        PhysicsWorld.Near(
            new Vector3(
                (a.x < b.x ? a.x : b.x) - radius,
                (a.y < b.y ? a.y : b.y) - radius,
                (a.z < b.z ? a.z : b.z) - radius
            ),
            new Vector3(
                (a.x > b.x ? a.x : b.x) + radius,
                (a.y > b.y ? a.y : b.y) + radius,
                (a.z > b.z ? a.z : b.z) + radius
            ),
            mask,
            triggers != QueryTriggerInteraction.Ignore
        );
}
