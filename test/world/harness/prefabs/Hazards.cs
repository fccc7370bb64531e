namespace TestWorld;

/// <summary>How each hazard is put together follows the game. Sizes and damage are estimates.</summary>
internal static class Hazards
{
    [Prefabs]
    public static void Define()
    {
        GameObject fire = Prefab.Piece("fire_pit").Box(new Vector3(1.2f, 0.2f, 1.2f));
        fire.Child("FireArea", "character_trigger")
            .Sphere(1.5f)
            .With<EffectArea>(area => area.m_type = EffectArea.Type.Fire | EffectArea.Type.Heat);
        fire.Child("BurningArea", "character_trigger")
            .Sphere(0.6f)
            .With<EffectArea>(area => area.m_type = EffectArea.Type.Burning);
        Hurting(fire.Child("FireBurn", "Default", Vector3.up * 0.3f), new() { m_fire = 3 }).m_radius = 0.6f;
        GameObject puff = Prefab.Local("SmokeBall", "smoke").Sphere(0.5f, trigger: false).With<Smoke>();
        fire.Child("SmokeSpawner", "Default", Vector3.up).With<SmokeSpawner>(spawner => spawner.m_smokePrefab = puff);

        Prefab
            .Piece("piece_groundtorch_wood")
            .Box(new Vector3(0.1f, 1.4f, 0.1f))
            .Child("FireArea", "character_trigger")
            .Sphere(1)
            .With<EffectArea>(area => area.m_type = EffectArea.Type.Fire);

        GameObject stakes = Prefab.Piece("piece_sharpstakes").Box(new Vector3(2, 1, 0.3f));
        Hurting(
            stakes.Child("HIT AREA", "piece_nonsolid").Box(new Vector3(2, 1, 1.6f), trigger: true),
            new() { m_pierce = 5 }
        ).m_useTriggers = true;

        GameObject trap = Prefab.Piece("piece_trap_troll");
        GameObject jaws = trap.Child("AOE", "Default");
        Hurting(jaws, new() { m_blunt = 50, m_pierce = 50 }).m_radius = 1;
        jaws.SetActive(false);
        Collider plate = trap.Box(new Vector3(1.2f, 0.5f, 1.2f), trigger: true).GetComponent<Collider>();
        trap.With<Trap>(spring =>
            (spring.m_AOE, spring.m_trigger, spring.m_triggeredByEnemies, spring.m_triggeredByPlayers) = (
                jaws,
                plate,
                true,
                true
            )
        );
    }

    private static Aoe Hurting(GameObject part, HitData.DamageTypes damage)
    {
        Aoe area = part.AddComponent<Aoe>();
        (area.m_damage, area.m_ttl, area.m_hitFriendly) = (damage, 0, false);
        return area;
    }
}
