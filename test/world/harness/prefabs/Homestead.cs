namespace TestWorld;

/// <summary>Capacities and timings are the game's. Sizes, health and costs are estimates.</summary>
internal static class Homestead
{
    [Prefabs(Order = 1)]
    public static void DefineMachines()
    {
        Furnace("smelter", 10, 30, "CopperOre>Copper TinOre>Tin IronScrap>Iron SilverOre>Silver")
            .Burning("Coal", 20, 2);
        Furnace("blastfurnace", 10, 30, "BlackMetalScrap>BlackMetal").Burning("Coal", 20, 2);
        Furnace("charcoal_kiln", 25, 15, "Wood>Coal FineWood>Coal RoundLog>Coal");
        Furnace("eitrrefinery", 20, 40, "Softtissue>Eitr").Burning("Sap", 20, 1);
        Furnace("piece_spinningwheel", 40, 30, "Flax>LinenThread").m_requiresRoof = true;
        Smelter mill = Furnace("windmill", 50, 10, "Barley>BarleyFlour");
        (mill.m_windmill, mill.m_spawnStack) = (mill.gameObject.AddComponent<Windmill>(), true);
        Furnace("piece_bathtub", 0, 5000, "").Burning("Wood", 10, 1);
#if VALHEIM_1_0
        Furnace("piece_FrostKiln", 0, 30, "")
            .Burning("Wood", 10, 1)
            .m_conversion.Add(new Smelter.ItemConversion { m_to = Items.Named("Coal") });
#endif
    }

    [Prefabs(Order = 1)]
    public static void DefineBuildings()
    {
        Built(Prefab.Piece("piece_chest_wood").Box(new Vector3(1, 0.6f, 0.6f)))
            .With<Container>(chest =>
                (chest.m_name, chest.m_width, chest.m_height, chest.m_checkGuardStone) = (
                    "$piece_chestwood",
                    5,
                    2,
                    true
                )
            );
        Built(Prefab.Piece("fermenter").Box(new Vector3(1.2f, 1.8f, 1.2f))).With<Fermenter>();
        Built(Prefab.Piece("wood_floor").Box(new Vector3(2, 0.1f, 2)))
            .With<WearNTear>(floor => floor.m_noSupportWear = true);
        Prefab.Networked("DG_ForestCrypt", "Default").With<DungeonGenerator>();

        GameObject stone = Built(Prefab.Named("guard_stone"), health: 1000)
            .InBase()
            .With<Piece>(piece => (piece.m_name, piece.m_primaryTarget) = ("$piece_guardstone", true));
        stone.Child("GuidePoint", "Default").With<GuidePoint>();
        PrivateArea ward = stone.GetComponent<PrivateArea>();
        (ward.m_inRangeEffect, ward.m_enabledEffect) = (
            stone.Child("InRangeIndicator", "Default"),
            stone.Child("WayEffect", "Default")
        );
        CircleProjector ring = ward.m_areaMarker = stone.Child("AreaMarker", "Default").AddComponent<CircleProjector>();
        (ring.m_prefab, ring.m_nrOfSegments, ring.m_mask) = (
            Prefab.Local("Circle_section"),
            80,
            LayerMask.GetMask("terrain")
        );
    }

    private static GameObject Built(GameObject prefab, float health = 100)
    {
        Items.Hammer.m_pieces.Add(prefab);
        return prefab
            .With<WearNTear>(structure => (structure.m_health, structure.m_noSupportWear) = (health, false))
            .With<Piece>(piece =>
                piece.m_resources = new[]
                {
                    new Piece.Requirement { m_resItem = Items.Named("Stone"), m_amount = 10 },
                }
            );
    }

    public static GameObject InBase(this GameObject prefab)
    {
        prefab
            .Child("PlayerBase", "character_trigger")
            .Sphere(20)
            .With<EffectArea>(area => area.m_type = EffectArea.Type.PlayerBase);
        return prefab;
    }

    private static Smelter Furnace(string name, int capacity, float seconds, string recipes)
    {
        GameObject prefab = Built(Prefab.Piece(name).Box(new Vector3(1.6f, 2, 1.6f)), health: 500).InBase();
        Smelter machine = prefab.AddComponent<Smelter>();
        (machine.m_name, machine.m_maxOre, machine.m_maxFuel, machine.m_secPerProduct) = (
            "$piece_" + name.Replace("piece_", "").Replace("_", ""),
            capacity,
            0,
            seconds
        );
        machine.m_outputPoint = prefab.Child("output", "Default", new Vector3(0, 0.4f, 1.4f)).transform;
        machine.m_roofCheckPoint = prefab.Child("roof check", "Default", Vector3.up * 2.1f).transform;
        machine.m_conversion = recipes
            .Split(new[] { ' ' }, StringSplitOptions.RemoveEmptyEntries)
            .Select(recipe => recipe.Split('>'))
            .Select(recipe => new Smelter.ItemConversion
            {
                m_from = Items.Named(recipe[0]),
                m_to = Items.Named(recipe[1]),
            })
            .ToList();
        return machine;
    }

    private static Smelter Burning(this Smelter machine, string fuel, int capacity, int perProduct)
    {
        (machine.m_fuelItem, machine.m_maxFuel, machine.m_fuelPerProduct) = (Items.Named(fuel), capacity, perProduct);
        return machine;
    }
}
