using UnityEngine.Headless;

namespace UnityEngine;

public partial class GUI
{
    public static Color color { get; set; } = Color.white;

    public static void DrawTexture(Rect position, Texture image)
    {
        if (image is null)
            Debug.LogWarning("GUI.DrawTexture was given no texture.");
        else
            Gui.Record(new Drawn { area = position, colour = color });
    }

    public static void Label(Rect position, string text, GUIStyle style)
    {
        Color ink = style.normal.textColor;
        Gui.Record(
            new Drawn
            {
                area = position,
                colour = new Color(ink.r * color.r, ink.g * color.g, ink.b * color.b, ink.a * color.a),
                text = text,
                size = style.Size,
                anchor = style.alignment,
                richText = style.richText,
            }
        );
    }
}
