using System;
using System.Collections.Generic;

namespace UnityEngine.Headless;

/// <summary>A filled rectangle, or a label if it has text.</summary>
public struct Drawn
{
    public Rect area;
    public Color colour;
    public string text;
    public int size;
    public TextAnchor anchor;
    public bool richText;
}

/// <summary>Calls OnGUI as Unity does: a layout pass before each input event and before the repaint, and never on a headless server.</summary>
public static class Gui
{
    private static readonly Queue<Event> Pending = new();
    private static readonly Event Pass = new();
    private static bool inOnGUI;

    /// <summary>What the last repaint drew, in order.</summary>
    public static readonly List<Drawn> Picture = new(2048);

    public static Vector2 Pointer;

    public static void Attach()
    {
        if (!Engine.BatchMode)
            Engine.Drawing += Frame;
    }

    public static void Send(Event input)
    {
        input.mousePosition = Pointer;
        Pending.Enqueue(input);
    }

    internal static void Record(Drawn drawn)
    {
        RequireOnGUI();
        if (Event.current.type == EventType.Repaint)
            Picture.Add(drawn);
    }

    internal static void RequireOnGUI()
    {
        if (!inOnGUI)
            throw new ArgumentException("GUI functions may be called only inside OnGUI.");
    }

    private static void Frame()
    {
        while (Pending.Count > 0)
        {
            Run(EventType.Layout);
            Run(Pending.Dequeue());
        }
        Picture.Clear();
        Run(EventType.Layout);
        Run(EventType.Repaint);
    }

    private static void Run(EventType pass)
    {
        (Pass.type, Pass.mousePosition) = (pass, Pointer);
        Run(Pass);
    }

    private static void Run(Event current)
    {
        (Event.current, GUI.color, inOnGUI) = (current, Color.white, true);
        Engine.OnGUI.Run();
        inOnGUI = false;
    }
}
