public partial class Sadle : MonoBehaviour
{
    /// <summary>Known only to the machine that simulates the animal.</summary>
    public bool HaveValidUser()
    {
        ZNetView view = GetComponentInParent<ZNetView>();
        long user = view.IsOwner() ? view.GetZDO().GetLong(ZDOVars.s_user) : 0;
        foreach (Player player in Player.GetAllPlayers())
            if (user != 0 && player.GetZDOID().UserID == user) return true;
        return false;
    }
}
