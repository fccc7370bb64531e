using UnityEngine.Headless;

namespace UnityEngine;

public partial class GUIContent
{
    public GUIContent() { }

    public GUIContent(string text) => this.text = text;

    public string text { get; set; } = "";
}

public sealed partial class GUIStyleState
{
    public Color textColor { get; set; } = Color.black;
}

public sealed partial class GUIStyle
{
    public GUIStyleState normal { get; set; } = new();
    public GUIStyleState hover { get; set; } = new();
    public TextAnchor alignment { get; set; }
    public int fontSize { get; set; }
    public bool richText { get; set; } = true;
    public bool wordWrap { get; set; }

    internal int Size => fontSize > 0 ? fontSize : 13;

    public Vector2 CalcSize(GUIContent content)
    {
        Gui.RequireOnGUI();
        return new Vector2(DefaultFont.Width(content.text, Size), Size * 1.15f);
    }
}
