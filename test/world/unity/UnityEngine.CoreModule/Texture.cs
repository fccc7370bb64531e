namespace UnityEngine;

public partial class Texture : Object
{
    protected Texture() { }
}

public sealed partial class Texture2D : Texture
{
    private static Texture2D white;

    private Texture2D() { }

    public static Texture2D whiteTexture => white ??= new Texture2D();
}
