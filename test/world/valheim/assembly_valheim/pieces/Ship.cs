/// <summary>A moored deck. It does not sail.</summary>
public partial class Ship : MonoBehaviour
{
    private const float HalfLength = 5;

    private void OnEnable() => InvokeRepeating(nameof(FounderWithoutWater), 1, 1);

    /// <summary>A zone that is not loaded has no water to float on.</summary>
    private void FounderWithoutWater()
    {
        ZNetView view = GetComponent<ZNetView>();
        Vector3 middle = transform.position,
            half = transform.forward * HalfLength;
        if (!view.IsOwner() || (Heightmap.FindHeightmap(middle + half) && Heightmap.FindHeightmap(middle - half)))
            return;
        view.GetZDO().SetPosition(transform.position = middle + Vector3.down);
    }
}
