using System.Collections.Generic;
using UnityEngine;

/// <summary>The default bindings, and the classic gamepad layout.</summary>
public partial class ZInput
{
    private const float RepeatDelay = 0.3f,
        RepeatInterval = 0.1f,
        ClockSlack = 0.005f;

    private sealed class Control
    {
        public int DownFrame = -1,
            UpFrame = -1;
        public float DownAt;

        public bool Held => Time.frameCount >= DownFrame && Time.frameCount < UpFrame;
        public bool WentDown => Time.frameCount == DownFrame;
        public bool WentUp => Time.frameCount == UpFrame;
        public bool Repeats => Held && RepeatsBy(Time.time) > RepeatsBy(Time.time - Time.deltaTime);

        private int RepeatsBy(float time) =>
            time - DownAt < RepeatDelay ? 0 : 1 + (int)((time - DownAt - RepeatDelay) / RepeatInterval);
    }

    private static readonly Dictionary<string, KeyCode> KeyBindings = new()
    {
        ["Attack"] = KeyCode.Mouse0,
        ["Block"] = KeyCode.Mouse1,
        ["SecondaryAttack"] = KeyCode.Mouse2,
        ["Use"] = KeyCode.E,
        ["AltPlace"] = KeyCode.LeftShift,
        ["Run"] = KeyCode.LeftShift,
        ["Jump"] = KeyCode.Space,
        ["Crouch"] = KeyCode.LeftControl,
        ["Forward"] = KeyCode.W,
        ["Left"] = KeyCode.A,
        ["Backward"] = KeyCode.S,
        ["Right"] = KeyCode.D,
        ["AutoRun"] = KeyCode.Q,
        ["Inventory"] = KeyCode.Tab,
        ["Map"] = KeyCode.M,
        ["Chat"] = KeyCode.Return,
        ["Console"] = KeyCode.F5,
        ["Escape"] = KeyCode.Escape,
        ["ChatUp"] = KeyCode.UpArrow,
        ["ChatDown"] = KeyCode.DownArrow,
    };

    private static readonly Dictionary<string, string> PadBindings = new()
    {
        ["JoyButtonA"] = "A",
        ["JoyButtonB"] = "B",
        ["JoyButtonX"] = "X",
        ["JoyButtonY"] = "Y",
        ["JoyUse"] = "A",
        ["JoyJump"] = "B",
        ["JoyDPadUp"] = "DPadUp",
        ["JoyDPadDown"] = "DPadDown",
        ["JoyDPadLeft"] = "DPadLeft",
        ["JoyDPadRight"] = "DPadRight",
        ["JoyLBumper"] = "BumperL",
        ["JoyRun"] = "BumperL",
        ["JoyAltPlace"] = "BumperL",
        ["JoyRBumper"] = "BumperR",
        ["JoySecondaryAttack"] = "BumperR",
        ["JoyLTrigger"] = "TriggerL",
        ["JoyAltKeys"] = "TriggerL",
        ["JoyBlock"] = "TriggerL",
        ["JoyRTrigger"] = "TriggerR",
        ["JoyAttack"] = "TriggerR",
        ["JoyLStick"] = "StickL",
        ["JoyRStick"] = "StickR",
        ["JoyMenu"] = "Start",
        ["JoyMap"] = "Select",
    };

    private static readonly Dictionary<int, Control> keys = new();
    private static readonly Dictionary<string, Control> padButtons = new();
    private static readonly Dictionary<string, int> resetInFrame = new();
    private static readonly Control Untouched = new();
    private static Vector2 leftStick;
    private static bool gamepadUsedLast;

    public static bool GetKey(KeyCode key, bool logWarning = true) => Of(key).Held;

    public static bool GetKeyDown(KeyCode key, bool logWarning = true) => Of(key).WentDown;

    public static bool GetKeyUp(KeyCode key, bool logWarning = true) => Of(key).WentUp;

    public static bool GetButton(string name) => Of(name).Held;

    public static bool GetButtonDown(string name) => Of(name).WentDown || (Of(name).Repeats && name.Contains("DPad"));

    public static bool GetButtonUp(string name) => Of(name).WentUp;

    public static void ResetButtonStatus(string name) => resetInFrame[name] = Time.frameCount;

    public static float GetJoyLeftStickX(bool smooth = false) => leftStick.x;

    /// <summary>Forward is negative.</summary>
    public static float GetJoyLeftStickY(bool smooth = true) => -leftStick.y;

    public static bool IsGamepadActive() => gamepadUsedLast;

    public static bool IsNonClassicFunctionality() => false;

    public static bool IsMouseActive() => !gamepadUsedLast;

    internal static void Press(KeyCode key)
    {
        SetKey(key, true);
        Of(key).UpFrame = Time.frameCount + 2;
    }

    internal static void SetKey(KeyCode key, bool down) => Move(keys, (int)key, down, gamepad: false);

    internal static void SetPadButton(string button, bool down)
    {
        if (!PadBindings.ContainsValue(button))
            throw new System.ArgumentException($"The gamepad has no button {button}.");
        Move(padButtons, button, down, gamepad: true);
    }

    internal static void SetLeftStick(float right, float forward) =>
        (leftStick, gamepadUsedLast) = (new Vector2(right, forward), true);

    private static void Move<T>(Dictionary<T, Control> controls, T name, bool down, bool gamepad)
    {
        gamepadUsedLast = gamepad;
        if (down)
            controls[name] = new Control
            {
                DownFrame = Time.frameCount + 1,
                UpFrame = int.MaxValue,
                DownAt = Time.time - ClockSlack,
            };
        else if (controls.TryGetValue(name, out Control control))
            control.UpFrame = Time.frameCount + 1;
    }

    private static Control Of(KeyCode key) => keys.TryGetValue((int)key, out Control control) ? control : Untouched;

    private static Control Of(string name)
    {
        Control control =
            KeyBindings.TryGetValue(name, out KeyCode key) ? Of(key)
            : PadBindings.TryGetValue(name, out string button) && padButtons.TryGetValue(button, out Control pad) ? pad
            : Untouched;
        return resetInFrame.TryGetValue(name, out int frame) && frame >= control.DownFrame ? Untouched : control;
    }
}
