/// <summary>Hunger goes by the world clock, and taming by the frame clock.</summary>
public partial class Tameable
{
    private const float TamingTick = 3;

    public float m_fedDuration = 30,
        m_tamingTime = 1800;

    public bool IsHungry() =>
        m_nview.IsValid() && WorldClock.SecondsSince(m_nview.GetZDO().GetLong("TameLastFeeding")) > m_fedDuration;

    private void StartTaming()
    {
        m_monsterAI.m_onConsumedItem += OnConsumedItem;
        InvokeRepeating(nameof(TamingUpdate), TamingTick, TamingTick);
    }

    private void OnConsumedItem(ItemDrop item) =>
        m_nview.GetZDO().Set("TameLastFeeding", ZNet.instance.GetTime().Ticks);

    private float GetRemainingTime() => m_nview.IsValid() ? m_nview.GetZDO().GetFloat("TameTimeLeft", m_tamingTime) : 0;

    private void TamingUpdate()
    {
        if (!m_nview.IsOwner() || IsTamed() || IsHungry() || m_monsterAI.IsAlerted())
            return;
        m_monsterAI.SetDespawnInDay(false);
        m_nview.GetZDO().Set("TameTimeLeft", Mathf.Max(0, GetRemainingTime() - TamingTick));
        if (GetRemainingTime() <= 0)
            m_monsterAI.MakeTame();
    }
}
