/// <summary>Its first child is the leaf, which blocks the way while the state is 0.</summary>
public partial class Door : MonoBehaviour, Interactable
{
    public ItemDrop m_keyItem;
    public bool m_checkGuardStone = true,
        m_canNotBeClosed;
    private ZNetView m_nview;

    /// <summary>Toggles from any distance, and is true even when a ward or a lock refuses. Nobody here has a key.</summary>
    public bool Interact(Humanoid character, bool hold, bool alt)
    {
        if (hold)
            return false;
        if ((m_checkGuardStone && !PrivateArea.CheckAccess(transform.position)) || m_keyItem)
            return true;
        m_nview.InvokeRPC(
            "UseDoor",
            Vector3.Dot(transform.forward, character.transform.position - transform.position) < 0
        );
        return true;
    }

    public bool UseItem(Humanoid user, ItemDrop.ItemData item) => false;

    private void Awake()
    {
        m_nview = GetComponent<ZNetView>();
        m_nview.Register<bool>("UseDoor", RPC_UseDoor);
        InvokeRepeating(nameof(UpdateState), 0, 0.2f);
    }

    private void RPC_UseDoor(long uid, bool forward) =>
        m_nview
            .GetZDO()
            .Set(
                ZDOVars.s_state,
                m_nview.GetZDO().GetInt(ZDOVars.s_state) != 0 ? 0
                    : forward ? 1
                    : -1
            );

    private void UpdateState()
    {
        if (!m_nview.IsValid())
            return;
        Quaternion swing = Quaternion.Euler(0, -90 * m_nview.GetZDO().GetInt(ZDOVars.s_state), 0);
        if (transform.GetChild(0).localRotation != swing)
            transform.GetChild(0).localRotation = swing;
    }
}
