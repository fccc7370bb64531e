public partial class Game : MonoBehaviour
{
    private const float LoadingTime = 2.5f;
    public static bool isModded;
    public static int m_worldLevel;
    public GameObject m_playerPrefab;
    private PlayerProfile m_playerProfile;
    private bool m_requestRespawn = true;
    private float m_respawnWait;

    public static Game instance { get; private set; }

    public PlayerProfile GetPlayerProfile() => m_playerProfile;

    public void RequestRespawn(float delay, bool afterDeath = false) => Invoke(nameof(_RequestRespawn), delay);

    private void Awake() => instance = this;

    private void OnDestroy() => instance = null;

    private void Start() => ZLog.Log("The game has started.");

    private void FixedUpdate()
    {
        if (ZNet.instance.IsDedicated())
            ZNet.instance.SetReferencePosition(new Vector3(1000000, 0, 1000000));
        else if (m_requestRespawn && ZNet.GetConnectionStatus() == ZNet.ConnectionStatus.Connected)
            UpdateRespawn(Time.fixedDeltaTime);
    }

    private void _RequestRespawn()
    {
        ZNetScene.instance.Destroy(Player.m_localPlayer.gameObject);
        ZNet.instance.SetCharacterID(ZDOID.None);
        (m_requestRespawn, m_respawnWait) = (true, 0);
    }

    private void UpdateRespawn(float dt)
    {
        Vector3 point = m_playerProfile.HaveLogoutPoint()
            ? m_playerProfile.GetLogoutPoint()
            : m_playerProfile.GetCustomSpawnPoint();
        ZNet.instance.SetReferencePosition(point);
        m_respawnWait += dt;
        if (
            m_respawnWait < LoadingTime
            || !ZoneSystem.instance.IsActiveAreaLoaded()
            || !ZNetScene.instance.IsAreaReady(point)
        )
            return;
        m_requestRespawn = false;
        m_playerProfile.ClearLoguoutPoint();
        SpawnPlayer(point with { y = Mathf.Max(point.y, ZoneSystem.instance.GetGroundHeight(point)) }, false);
    }

    private Player SpawnPlayer(Vector3 spawnPoint, bool spawnValkyrie)
    {
        Player player = Instantiate(m_playerPrefab, spawnPoint, Quaternion.identity).GetComponent<Player>();
        player.SetLocalPlayer();
        player.SetPlayerID(m_playerProfile.GetPlayerID(), m_playerProfile.GetName());
        ZNet.instance.SetCharacterID(player.GetZDOID());
        player.OnSpawned(spawnValkyrie);
        return player;
    }
}
