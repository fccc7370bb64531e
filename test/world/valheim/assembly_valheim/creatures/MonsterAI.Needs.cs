/// <summary>What a creature does when it has nobody to fight: eats, vanishes by day, or attacks a building.</summary>
public partial class MonsterAI
{
    public List<ItemDrop> m_consumeItems = new();
    public float m_consumeRange = 2,
        m_consumeSearchRange = 5,
        m_consumeSearchInterval = 10;
    public Action<ItemDrop> m_onConsumedItem;
    private ItemDrop m_consumeTarget;
    private float m_consumeSearchTimer;

    public bool DespawnInDay() => m_nview.GetZDO().GetBool("DespawnInDay");

    public void SetDespawnInDay(bool despawn) => m_nview.GetZDO().Set("DespawnInDay", despawn);

    public void MakeTame()
    {
        m_character.SetTamed(true);
        SetAlerted(false);
        m_targetCreature = null;
    }

    private bool SeeToNeeds(float dt)
    {
        if (m_character.IsTamed() || m_targetCreature)
            return UpdateConsumeItem(m_character as Humanoid, dt);
        if (!DespawnInDay() || !EnvMan.IsDay() || Player.IsPlayerInRange(transform.position, 40))
            return UpdateConsumeItem(m_character as Humanoid, dt) || AttackBuilding(dt);
        m_nview.Destroy();
        return true;
    }

    private bool UpdateConsumeItem(Humanoid humanoid, float dt)
    {
        if (m_consumeItems.Count == 0)
            return false;
        m_consumeSearchTimer += dt;
        if (m_consumeSearchTimer > m_consumeSearchInterval)
        {
            m_consumeSearchTimer = 0;
            if (m_tamable && !m_tamable.IsHungry())
                return false;
            m_consumeTarget = FindClosestConsumableItem(m_consumeSearchRange);
        }
        if (!m_consumeTarget)
            return false;
        if (!MoveTo(dt, m_consumeTarget.transform.position, m_consumeRange, run: false) || !m_consumeTarget.RemoveOne())
            return true;
        m_onConsumedItem?.Invoke(m_consumeTarget);
        m_consumeTarget = null;
        return true;
    }

    /// <summary>If the nearest meal is out of reach, no other is considered.</summary>
    private ItemDrop FindClosestConsumableItem(float maxRange)
    {
        Vector3 here = transform.position;
        ItemDrop nearest = ItemDrop
            .Around(here, maxRange)
            .Where(drop => CanConsume(drop.m_itemData))
            .OrderBy(drop => Vector3.Distance(drop.transform.position, here))
            .FirstOrDefault();
        return
            nearest
            && Pathfinding.instance.HasTileAt(here)
            && Pathfinding.instance.HavePath(here, nearest.transform.position, m_pathAgentType)
            ? nearest
            : null;
    }

    private bool CanConsume(ItemDrop.ItemData item) =>
        m_consumeItems.Exists(food => food.m_itemData.m_shared.m_name == item.m_shared.m_name);

    private bool AttackBuilding(float dt)
    {
        foreach (Piece target in Piece.primaryTargets)
        {
            float gap = Vector3.Distance(target.transform.position, transform.position);
            if (gap > m_viewRange)
                continue;
            MoveTo(dt, target.transform.position, BiteReach - 0.5f, run: false);
            if (gap < BiteReach)
                target.GetComponent<WearNTear>().Strike(BiteDamagePerSecond * dt);
            return true;
        }
        return false;
    }
}
