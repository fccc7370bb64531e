namespace TestWorld;

/// <summary>Where a player ends up when the server turns them away.</summary>
internal static class Refusal
{
    private sealed class Label : TMPro.TMP_Text
    {
        public override string text { get; set; } = "";
    }

    private static FejdStartup menu;

    public static bool WasRefused => ZNet.GetConnectionStatus() > ZNet.ConnectionStatus.Connected;

    [Command]
    public static bool ReturnToMenuIfRefused()
    {
        if (!WasRefused)
            return false;
        Session.LeaveWorld();
        var scene = new GameObject("Menu");
        scene.AddComponent<ObjectDB>();
        menu = scene.AddComponent<FejdStartup>();
        // Inactive, so that nothing tries to draw it.
        GameObject error = scene.Child("Error", "UI");
        error.SetActive(false);
        menu.m_connectionFailedError = error.AddComponent<Label>();
        return true;
    }

    [Command]
    public static string ReadMenu()
    {
        string text = $"{ZNet.GetConnectionStatus()}. {menu.m_connectionFailedError.text}";
        Object.DestroyImmediate(menu.gameObject);
        return text;
    }
}
