using UnityEngine;

public partial class ZLog
{
    public static void Log(object o) => Debug.Log(o);

    public static void LogWarning(object o) => Debug.LogWarning(o);

    public static void LogError(object o) => Debug.LogError(o);
}
