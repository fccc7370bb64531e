public partial class GameCamera : MonoBehaviour
{
    private static GameCamera m_instance;

    public static GameCamera instance => m_instance;

    public void UpdateMouseCapture()
    {
        bool free = TextInput.IsVisible() || Menu.IsVisible();
        Cursor.lockState = free ? CursorLockMode.None : CursorLockMode.Locked;
        Cursor.visible = free && ZInput.IsMouseActive();
    }

    private void Awake() => m_instance = this;

    private void LateUpdate() => UpdateMouseCapture();

    // The main menu frees the cursor.
    private void OnDestroy() => (Cursor.lockState, Cursor.visible) = (CursorLockMode.None, true);
}
