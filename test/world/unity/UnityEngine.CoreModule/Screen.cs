namespace UnityEngine;

public sealed partial class Screen
{
    private static int pixelWidth = 1280,
        pixelHeight = 720;

    public static int width => pixelWidth;
    public static int height => pixelHeight;

    public static void SetResolution(int width, int height, bool fullscreen) =>
        (pixelWidth, pixelHeight) = (width, height);
}
