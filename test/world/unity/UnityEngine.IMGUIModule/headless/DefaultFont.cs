namespace UnityEngine.Headless;

/// <summary>Arial's metrics, which Unity's built-in font and the renderer's Arimo share. Beyond ASCII they are estimates.</summary>
public static class DefaultFont
{
    // csharpier-ignore
    private static readonly short[] ThousandthsFromSpace =
    {
        278, 278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333, 278, 278,
        556, 556, 556, 556, 556, 556, 556, 556, 556, 556, 278, 278, 584, 584, 584, 556,
        1015, 667, 667, 722, 722, 667, 611, 778, 722, 278, 500, 667, 556, 833, 722, 778,
        667, 778, 722, 667, 611, 722, 667, 944, 667, 667, 611, 278, 278, 278, 469, 556,
        333, 556, 556, 500, 556, 556, 278, 556, 556, 222, 222, 500, 222, 833, 556, 556,
        556, 556, 333, 500, 278, 556, 500, 722, 500, 500, 500, 334, 260, 334, 584,
    };

    public static float Width(string text, int size)
    {
        int total = 0;
        foreach (char letter in text)
            total +=
                letter is >= ' ' and <= '~' ? ThousandthsFromSpace[letter - ' ']
                : letter < 0x2e80 ? 611
                : 1000;
        return total * size / 1000f;
    }
}
