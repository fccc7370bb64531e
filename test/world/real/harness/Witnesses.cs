using System.Diagnostics;
using Debug = UnityEngine.Debug;

namespace TestWorld;

/// <summary>Writes the lines by which scenarios learn of events that leave no trace, as the doubles do.</summary>
public static class Witnesses
{
    [Precedes(typeof(PrivateArea), "RPC_FlashShield")]
    public static void SeeFlash() => Debug.Log("A ward flashes.");

    [Precedes(typeof(ZNetView), "Destroy")]
    public static void SeeDespawn(ZNetView view)
    {
        if (
            view.TryGetComponent(out ItemDrop item)
            && new StackFrame(2).GetMethod().Name == nameof(ItemDrop.TimedDestruction)
        )
            Debug.Log($"Despawned {item.m_itemData.m_stack} {item.m_itemData.m_dropPrefab.name}");
    }
}
