using BepInEx;
using UnityEngine;

/// <summary>Behaves as AzuAutoStore does: every ten seconds, nearby drops go into a container that already holds their kind.</summary>
[BepInPlugin("test.tidier", "Tidier", "1.0.0")]
public class Tidier : BaseUnityPlugin
{
    public static int Pulled;
    private static Container store;

    public static void Tidy(Container container, float delay)
    {
        store = container;
        BepInEx.Bootstrap.Chainloader.PluginInfos["test.tidier"].Instance.InvokeRepeating(nameof(Pull), delay, 10);
    }

    private void Pull()
    {
        if (!store || !store.IsOwner())
            return;
        foreach (Collider found in Physics.OverlapSphere(store.transform.position, 10, LayerMask.GetMask("item")))
        {
            ItemDrop drop = found.GetComponent<ItemDrop>();
            ZNetView view = found.GetComponent<ZNetView>();
            if (
                !view.IsOwner()
                || !store
                    .GetInventory()
                    .GetAllItems()
                    .Exists(item => item.m_shared.m_name == drop.m_itemData.m_shared.m_name)
            )
                continue;
            if (!store.GetInventory().AddItem(drop.m_itemData.Clone()))
                continue;
            view.Destroy();
            Pulled++;
        }
    }
}
