/// <summary>The main menu, as far as telling a player why they could not join.</summary>
public partial class FejdStartup : MonoBehaviour
{
    public TMPro.TMP_Text m_connectionFailedError;

    private void Start() => ShowConnectError();

    private void ShowConnectError(ZNet.ConnectionStatus statusOverride = ZNet.ConnectionStatus.None)
    {
        ZNet.ConnectionStatus status =
            statusOverride == ZNet.ConnectionStatus.None ? ZNet.GetConnectionStatus() : statusOverride;
        if (status == ZNet.ConnectionStatus.ErrorVersion)
            m_connectionFailedError.text = "Incompatible version";
        else if (status == ZNet.ConnectionStatus.ErrorDisconnected)
            m_connectionFailedError.text = "Disconnected";
    }
}
