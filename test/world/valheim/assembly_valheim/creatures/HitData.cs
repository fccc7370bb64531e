public partial class HitData
{
    public partial struct DamageTypes
    {
        public float m_damage,
            m_blunt,
            m_slash,
            m_pierce,
            m_chop,
            m_pickaxe,
            m_fire,
            m_frost,
            m_lightning,
            m_poison,
            m_spirit;

        public float GetTotalDamage() =>
            m_damage
            + m_blunt
            + m_slash
            + m_pierce
            + m_chop
            + m_pickaxe
            + m_fire
            + m_frost
            + m_lightning
            + m_poison
            + m_spirit;

        public bool HaveDamage() => GetTotalDamage() > 0;
    }
}
