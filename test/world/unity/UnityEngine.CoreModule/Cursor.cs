namespace UnityEngine;

public enum CursorLockMode
{
    None,
    Locked,
    Confined,
}

public partial class Cursor
{
    public static bool visible { get; set; } = true;
    public static CursorLockMode lockState { get; set; }
}
