namespace TestWorld;

/// <summary>The doubles write a world to bytes, where the game writes files of its own.</summary>
internal static class SaveFormat
{
    public static byte[] Write() => (byte[])Members.Call(ZDOMan.instance, "WriteSave");

    public static void Read(byte[] save) => Members.Call(ZDOMan.instance, "ReadSave", save);
}
