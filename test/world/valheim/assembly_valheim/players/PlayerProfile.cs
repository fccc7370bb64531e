public partial class PlayerProfile
{
    private readonly long m_playerID;
    private string m_playerName = "";
    private Vector3? logoutPoint;
    private Vector3 spawnPoint;

    internal PlayerProfile(long playerID) => m_playerID = playerID;

    public long GetPlayerID() => m_playerID;

    public string GetName() => m_playerName;

    public void SetName(string name) => m_playerName = name;

    public bool HaveLogoutPoint() => logoutPoint.HasValue;

    public Vector3 GetLogoutPoint() => logoutPoint ?? Vector3.zero;

    public void SetLogoutPoint(Vector3 point) => logoutPoint = point;

    public void ClearLoguoutPoint() => logoutPoint = null;

    public Vector3 GetCustomSpawnPoint() => spawnPoint;

    public void SetCustomSpawnPoint(Vector3 point) => spawnPoint = point;
}
