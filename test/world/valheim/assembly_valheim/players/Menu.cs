/// <summary>The Escape menu. It reads the key late in the frame, which is the order that is hardest on a mod's panel.</summary>
public partial class Menu : MonoBehaviour
{
    private static Menu m_instance;
    private bool shown;

    public static Menu instance => m_instance;

    public static bool IsVisible() => m_instance && m_instance.shown;

    private void Awake() => m_instance = this;

    private void LateUpdate()
    {
        if (!ZInput.GetKeyDown(KeyCode.Escape) && !ZInput.GetButtonDown("JoyMenu"))
            return;
        shown =
            !shown && !TextInput.IsVisible() && !Console.IsVisible() && Chat.instance.closedInFrame != Time.frameCount;
    }
}

public partial class Console
{
    private bool windowShown;

    public static bool IsVisible() => m_instance && m_instance.windowShown;
}
