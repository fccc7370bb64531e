using BepInEx;
using BepInEx.Configuration;
using HarmonyLib;
using UnityEngine;

[BepInPlugin("test.sample", "Sample", "1.2.3")]
public class Sample : BaseUnityPlugin
{
    public static int Starts,
        Follows,
        BytesEachFrame;
    public static bool Throws;
    public static ConfigEntry<float> Delay;
    public static ConfigFile Settings;
    public static byte[] Garbage;
    public static Tameable Held;

    public static bool HeldIsDestroyed => Held is not null && Held == null;
    public static string Half => 0.5f.ToString();

    private void Awake()
    {
        Starts++;
        Settings = Config;
        Delay = Config.Bind(
            "General",
            "Delay",
            25f,
            new ConfigDescription("Seconds to wait.", new AcceptableValueRange<float>(1, 60))
        );
        new Harmony("test.sample").PatchAll(typeof(Sample).Assembly);
        Logger.LogInfo("Awake");
    }

    private void Update()
    {
        if (Throws)
            throw new System.InvalidOperationException("Sample broke");
        if (BytesEachFrame > 0)
            Garbage = new byte[BytesEachFrame];
    }

    [HarmonyPatch(typeof(Terminal), "InitTerminal")]
    private static class AddCommand
    {
        private static void Postfix() =>
            _ = new Terminal.ConsoleCommand("sample", "", args => args.Context.AddString("Hello, " + args[1]));
    }

    // Small enough that Mono would inline it.
    [HarmonyPatch(typeof(MonsterAI), nameof(MonsterAI.SetFollowTarget))]
    private static class CountFollows
    {
        private static void Prefix(MonsterAI __instance, ZNetView ___m_nview)
        {
            Held = __instance.GetComponent<Tameable>();
            if (___m_nview.GetZDO().GetPrefab() != 0)
                Follows++;
        }
    }
}
