public interface IMonoUpdater
{
    void CustomFixedUpdate(float deltaTime);
    void CustomUpdate(float deltaTime, float time);
    void CustomLateUpdate(float deltaTime);
}

public partial class HitData
{
    public partial struct DamageTypes
    {
        public float m_damage, m_blunt, m_slash, m_pierce, m_chop, m_pickaxe, m_fire, m_frost, m_lightning, m_poison, m_spirit;

        public float GetTotalDamage() => m_damage + m_blunt + m_slash + m_pierce + m_chop + m_pickaxe + m_fire + m_frost + m_lightning + m_poison + m_spirit;
        public bool HaveDamage() => GetTotalDamage() > 0;
    }
}

public partial class EffectArea : MonoBehaviour
{
    [Flags]
    public enum Type : byte { None = 0, Heat = 1, Fire = 2, PlayerBase = 4, Burning = 8, Teleport = 16, NoMonsters = 32, WarmCozyArea = 64, PrivateProperty = 128 }

    public Type m_type;
    private static readonly List<EffectArea> s_allAreas = new();
    private static readonly int s_characterMask = LayerMask.GetMask("character_trigger");
    private static readonly Collider[] m_tempColliders = new Collider[128];

    public static List<EffectArea> GetAllAreas() => s_allAreas;

    public static EffectArea IsPointInsideArea(Vector3 p, Type type, float radius = 0)
    {
        for (int i = 0, count = Physics.OverlapSphereNonAlloc(p, radius, m_tempColliders, s_characterMask); i < count; i++)
            if (m_tempColliders[i].TryGetComponent(out EffectArea area) && (area.m_type & type) != 0) return area;
        return null;
    }

    public float GetRadius() => GetComponent<SphereCollider>().radius;

    private void Awake() => s_allAreas.Add(this);
    private void OnDestroy() => s_allAreas.Remove(this);
}

/// <summary>Only the kind that a building carries: it has no owning character, so it never asks who is a friend.</summary>
public partial class Aoe : MonoBehaviour, IMonoUpdater
{
    public HitData.DamageTypes m_damage;
    public bool m_hitCharacters = true, m_hitFriendly = true, m_hitEnemy = true, m_useTriggers;
    public float m_radius = 4, m_ttl = 4, m_hitInterval = 1;
    public BoxCollider m_useCollider;
    private ZNetView m_nview;
    private Character m_owner;
    private Collider[] shapes;
    private float m_hitTimer;

    public static List<IMonoUpdater> Instances { get; } = new();

    void IMonoUpdater.CustomUpdate(float deltaTime, float time) => throw new NotImplementedException();
    void IMonoUpdater.CustomLateUpdate(float deltaTime) => throw new NotImplementedException();

    /// <summary>A trigger hurts on the victim's machine. A radius or a box hurts from the machine that owns the building.</summary>
    public void CustomFixedUpdate(float fixedDeltaTime)
    {
        if (!m_hitCharacters || (!m_useTriggers && m_nview && !m_nview.IsOwner())) return;
        m_hitTimer -= fixedDeltaTime;
        if (m_hitTimer > 0) return;
        // A trigger strikes whoever touches it at once, where the others wait for their next beat.
        if (!m_useTriggers) m_hitTimer = m_hitInterval;
        foreach (Character victim in Character.GetAllCharacters())
        {
            if ((m_useTriggers && !victim.IsOwner()) || !Reaches(victim)) continue;
            victim.Strike(m_damage.GetTotalDamage() - m_damage.m_fire, m_damage.m_fire);
            m_hitTimer = m_hitInterval;
        }
    }

    internal static bool Touches(Collider shape, Character character)
    {
        Collider body = character.GetCollider();
        Vector3 nearest = shape.ClosestPoint(body.ClosestPoint(shape.ClosestPoint(character.GetCenterPoint())));
        return Vector3.Distance(body.ClosestPoint(nearest), nearest) < 0.01f;
    }

    protected virtual void OnEnable() => Instances.Add(this);
    protected virtual void OnDisable() => Instances.Remove(this);

    private void Awake()
    {
        m_nview = GetComponentInParent<ZNetView>();
        shapes = m_useTriggers ? GetComponentsInChildren<Collider>() : m_useCollider ? new Collider[] { m_useCollider } : null;
    }

    private void FixedUpdate() => CustomFixedUpdate(Time.fixedDeltaTime);

    private bool Reaches(Character victim)
    {
        Vector3 centre = transform.position;
        if ((victim.transform.position - centre).sqrMagnitude > 100) return false;
        return shapes?.Any(shape => Touches(shape, victim)) ?? Vector3.Distance(victim.GetCollider().ClosestPoint(centre), centre) <= m_radius;
    }
}

public partial class Trap : MonoBehaviour
{
    private enum TrapState { Unarmed, Armed, Active }

    public GameObject m_AOE;
    public Collider m_trigger;
    public bool m_triggeredByEnemies, m_triggeredByPlayers;
    private ZNetView m_nview;

    public bool IsArmed() => m_nview.IsValid() && m_nview.GetZDO().GetInt(ZDOVars.s_state) == (int)TrapState.Armed;

    private void Awake() => m_nview = GetComponent<ZNetView>();
    private void Relax() => m_AOE.SetActive(false);

    private void Update()
    {
        if (!IsArmed()) return;
        foreach (Character character in Character.GetAllCharacters())
            if (character.IsOwner() && IsSetOffBy(character) && Aoe.Touches(m_trigger, character)) TriggerTrap();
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
