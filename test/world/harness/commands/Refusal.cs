namespace TestWorld;

/// <summary>Where a player ends up when the server turns them away.</summary>
internal static class Refusal
{
    private static FejdStartup menu;

    public static bool WasRefused => ZNet.GetConnectionStatus() > ZNet.ConnectionStatus.Connected;

    [Command]
    public static bool ReturnToMenuIfRefused()
    {
        if (!WasRefused) return false;
        Session.LeaveWorld();
        var scene = new GameObject("Menu");
        scene.AddComponent<ObjectDB>();
        menu = scene.AddComponent<FejdStartup>();
        menu.m_connectionFailedError = scene.AddComponent<TMPro.TMP_Text>();
        return true;
    }

    [Command]
    public static string ReadMenu()
    {
        string text = menu.m_connectionFailedError.text;
        Object.DestroyImmediate(menu.gameObject);
        return text;
    }
}
