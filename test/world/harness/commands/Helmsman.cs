namespace TestWorld;

/// <summary>Stands for a ship's helm or a saddle, and adds up how far it is steered.</summary>
internal sealed class Helmsman : IDoodadController
{
    private static float steered;

    [Command]
    public static void TakeHelm() => Player.m_localPlayer.StartDoodadControl(new Helmsman());

    [Command]
    public static float AmountSteered() => steered;

    public void ApplyControlls(Vector3 moveDir, Vector3 lookDir, bool run, bool autoRun, bool block) =>
        steered += moveDir.magnitude;

    public void OnUseStop(Player player) { }

    public Component GetControlledComponent() => Player.m_localPlayer;

    public Vector3 GetPosition() => Player.m_localPlayer.transform.position;

    public bool IsValid() => true;
}
