/// <summary>What is under the crosshair, and the Use key. The camera is at the player's eye.</summary>
public partial class Player
{
    private GameObject m_hovering;

    public GameObject GetHoverObject() => m_hovering;

    private void Update()
    {
        if (!ReferenceEquals(m_localPlayer, this))
            return;
        UpdateHover();
        if (!m_hovering || !TakeInput())
            return;
        bool alt = ZInput.GetButton("AltPlace") || ZInput.GetButton("JoyAltPlace");
        if (ZInput.GetButtonDown("Use") || ZInput.GetButtonDown("JoyUse"))
            Interact(m_hovering, hold: false, alt);
    }

    private void UpdateHover()
    {
        float skipped = m_collider.radius * 1.5f;
        RaycastHit hit = default;
        bool inReach =
            !IsDead()
            && Physics.Raycast(
                GetEyePoint() + m_lookDir * skipped,
                m_lookDir,
                out hit,
                m_maxInteractDistance - skipped,
                m_interactMask
            );
        m_hovering = inReach ? hit.collider.gameObject : null;
    }

    private void Interact(GameObject go, bool hold, bool alt) =>
        go.GetComponentInParent<Interactable>()?.Interact(this, hold, alt);
}

/// <summary>Asks for the hover text in every frame.</summary>
public partial class Hud : MonoBehaviour
{
    private static Hud m_instance;
    private string hoverText = "";

    public static Hud instance => m_instance;

    private void Awake() => m_instance = this;

    private void LateUpdate()
    {
        GameObject hovered = Player.m_localPlayer ? Player.m_localPlayer.GetHoverObject() : null;
        hoverText = hovered ? hovered.GetComponentInParent<Hoverable>()?.GetHoverText() ?? "" : "";
    }
}
