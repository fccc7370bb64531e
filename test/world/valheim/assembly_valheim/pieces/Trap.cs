public partial class Trap : MonoBehaviour
{
    private enum TrapState
    {
        Unarmed,
        Armed,
        Active,
    }

    public GameObject m_AOE;
    public Collider m_trigger;
    public bool m_triggeredByEnemies,
        m_triggeredByPlayers;
    private ZNetView m_nview;

    public bool IsArmed() => m_nview.IsValid() && m_nview.GetZDO().GetInt(ZDOVars.s_state) == (int)TrapState.Armed;

    private void Awake() => m_nview = GetComponent<ZNetView>();

    private void Relax() => m_AOE.SetActive(false);

    private void Update()
    {
        if (!IsArmed())
            return;
        foreach (Character character in Character.GetAllCharacters())
            if (character.IsOwner() && IsSetOffBy(character) && Aoe.Touches(m_trigger, character))
                TriggerTrap();
    }

    /// <summary>Not by a creature that never fights, such as a young animal.</summary>
    private bool IsSetOffBy(Character character) =>
        character.IsPlayer() ? m_triggeredByPlayers : m_triggeredByEnemies && character.GetBaseAI() is MonsterAI;

    private void TriggerTrap()
    {
        m_nview.ClaimOwnership();
        m_nview.GetZDO().Set(ZDOVars.s_state, (int)TrapState.Unarmed);
        m_AOE.SetActive(true);
        Invoke(nameof(Relax), Time.deltaTime + 0.1f);
    }
}
