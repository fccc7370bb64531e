/// <summary>Health, breaking, and a plain kind of support: something solid right underneath.</summary>
public partial class WearNTear : MonoBehaviour
{
    private const float SettlingSeconds = 30;

    public Action m_onDestroyed;
    public float m_health = 100;
    public bool m_noSupportWear = true;
    private ZNetView m_nview;

    public void Remove(bool blockDrop = false)
    {
        if (m_nview.IsValid())
            m_nview.InvokeRPC("RPC_Remove", blockDrop);
    }

    public bool ApplyDamage(float damage, HitData hitData = null)
    {
        float health = m_nview.GetZDO().GetFloat(ZDOVars.s_health, m_health) - damage;
        m_nview.GetZDO().Set(ZDOVars.s_health, health);
        if (health <= 0)
            Destroy(hitData);
        return true;
    }

    /// <summary>A blow goes to the owner, so an unowned piece takes no harm.</summary>
    internal void Strike(float damage)
    {
        if (m_nview.IsValid())
            m_nview.InvokeRPC("RPC_Damage", damage);
    }

    private void Awake()
    {
        m_nview = GetComponent<ZNetView>();
        if (m_nview.GetZDO() is null)
            return;
        m_nview.Register<bool>("RPC_Remove", RPC_Remove);
        m_nview.Register<float>("RPC_Damage", (_, damage) =>
        {
            if (m_nview.IsOwner())
                ApplyDamage(damage);
        });
        if (m_noSupportWear)
            InvokeRepeating(nameof(CheckSupport), SettlingSeconds, 1);
    }

    private void RPC_Remove(long sender, bool blockDrop)
    {
        if (m_nview.IsOwner())
            Destroy(null, blockDrop);
    }

    /// <summary>Outside its owner's own active area a piece counts as fully supported.</summary>
    private void CheckSupport()
    {
        if (!m_nview.IsOwner() || ZNetScene.instance.OutsideActiveArea(transform.position))
            return;
        if (
            !Physics.Raycast(
                transform.position + Vector3.up * 0.05f,
                Vector3.down,
                0.5f,
                UnityEngine.Headless.Walker.SolidLayers
            )
        )
            ApplyDamage(m_health);
    }

    private void Destroy(HitData hitData = null, bool blockDrop = false)
    {
        if (!blockDrop)
            GetComponent<Piece>()?.DropResources(hitData);
        m_onDestroyed?.Invoke();
        ZNetScene.instance.Destroy(gameObject);
    }
}
