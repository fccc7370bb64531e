/// <summary>The box in which signs, portals and pets are named.</summary>
public partial class TextInput : MonoBehaviour
{
    private static TextInput m_instance;
    private bool m_visibleFrame;

    public static TextInput instance => m_instance;

    public static bool IsVisible() => m_instance && m_instance.m_visibleFrame;

    private void Awake() => m_instance = this;
}
