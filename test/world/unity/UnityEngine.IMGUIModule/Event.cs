namespace UnityEngine;

public enum EventType
{
    MouseDown,
    MouseUp,
    MouseMove,
    MouseDrag,
    KeyDown,
    KeyUp,
    ScrollWheel,
    Repaint,
    Layout,
    Ignore = 11,
    Used,
}

public sealed partial class Event
{
    public static Event current { get; set; }

    public EventType type { get; set; }
    public Vector2 mousePosition { get; set; }
    public Vector2 delta { get; set; }
    public int button { get; set; }
    public char character { get; set; }
    public KeyCode keyCode { get; set; }

    public void Use()
    {
        if (type is EventType.Repaint or EventType.Layout)
            Debug.LogWarning($"An event of type {type} must not be used.");
        type = EventType.Used;
    }
}
