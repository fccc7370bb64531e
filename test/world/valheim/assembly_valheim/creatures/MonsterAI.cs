public partial class MonsterAI : BaseAI
{
    private const float BiteReach = 2.5f,
        BiteDamagePerSecond = 1;
    private const float ForgetsUnsensedAfter = 30,
        GivesUpWithoutBiteAfter = 60;
    public float m_alertRange = 9999;
    private GameObject m_follow;
    private Character m_targetCreature;
    private Vector3 m_lastKnownTargetPos;
    private float m_updateTargetTimer,
        m_timeSinceSensedTargetCreature,
        m_timeSinceAttacking;

    public GameObject GetFollowTarget() => m_follow;

    public void SetFollowTarget(GameObject go) => m_follow = go;

    public override Character GetTargetCreature() => m_targetCreature;

    public override bool UpdateAI(float dt)
    {
        if (!base.UpdateAI(dt))
            return false;
        UpdateTarget(m_character as Humanoid, dt, out bool heard, out bool seen);
        if (m_character.InLava() && !m_targetCreature)
            Flee(dt, transform.position - transform.forward);
        else if ((m_avoidFire || m_afraidOfFire) && AvoidFire(dt, m_targetCreature, m_afraidOfFire))
            m_targetCreature = null;
        else if (!(m_targetCreature && IsAlerted()) && SeeToNeeds(dt))
            return true;
        else if (m_targetCreature)
            Fight(dt, heard, seen);
        else if (m_follow)
            Follow(m_follow, dt);
        else
            IdleMovement(dt);
        return true;
    }

    protected override void SetAlerted(bool alert)
    {
        if (alert)
            m_timeSinceSensedTargetCreature = 0;
        base.SetAlerted(alert);
    }

    private void UpdateTarget(Humanoid humanoid, float dt, out bool canHearTarget, out bool canSeeTarget)
    {
        m_updateTargetTimer -= dt;
        if (m_updateTargetTimer <= 0)
        {
            m_updateTargetTimer = Player.IsPlayerInRange(transform.position, 50) ? 2 : 6;
            m_targetCreature = FindEnemy() ?? m_targetCreature;
        }
        if (!m_targetCreature || !IsWorthFighting(m_targetCreature))
            m_targetCreature = null;
        SetTargetInfo(m_targetCreature?.GetZDOID() ?? ZDOID.None);
        canHearTarget = m_targetCreature && CanHearTarget(m_targetCreature);
        canSeeTarget = m_targetCreature && CanSeeTarget(m_targetCreature);
        m_timeSinceSensedTargetCreature = canHearTarget || canSeeTarget ? 0 : m_timeSinceSensedTargetCreature + dt;
        if (IsAlerted() || m_targetCreature)
            LosePatience(dt);
    }

    /// <summary>A tame fights only near its post or its player, so a follower that is left far behind has no target.</summary>
    private bool IsWorthFighting(Character enemy)
    {
        if (enemy.IsDead() || !IsEnemy(m_character, enemy))
            return false;
        if (!m_character.IsTamed())
            return true;
        Vector3? guarded =
            GetPatrolPoint(out Vector3 post) ? post
            : m_follow ? m_follow.transform.position
            : null;
        return guarded is not { } place || Vector3.Distance(enemy.transform.position, place) <= m_alertRange;
    }

    private void LosePatience(float dt)
    {
        m_timeSinceAttacking += dt;
        if (m_timeSinceSensedTargetCreature <= ForgetsUnsensedAfter && m_timeSinceAttacking <= GivesUpWithoutBiteAfter)
            return;
        SetAlerted(false);
        (m_targetCreature, m_timeSinceAttacking, m_updateTargetTimer) = (null, 0, 5);
    }

    private void Fight(float dt, bool heard, bool seen)
    {
        float gap = DistanceTo(m_targetCreature);
        if (heard || seen)
            m_lastKnownTargetPos = m_targetCreature.transform.position;
        if (seen && gap < m_alertRange)
            SetAlerted(true);
        MoveTo(dt, m_lastKnownTargetPos, BiteReach - 0.5f, IsAlerted());
        if (!seen || gap >= BiteReach)
            return;
        m_timeSinceAttacking = 0;
        m_targetCreature.Strike(BiteDamagePerSecond * dt);
    }
}
