namespace TestWorld;

internal static class TextBoxes
{
    /// <summary>Gives the keyboard to the chat line or to a sign's text box, or takes it back.</summary>
    [Command]
    public static void FocusTextBox(string box, bool open)
    {
        if (!TextInput.instance)
            new GameObject("TextInput").AddComponent<TextInput>();
        if (box == "chat")
            typeof(TMPro.TMP_InputField)
                .GetField("m_AllowInput", Members.Declared)
                .SetValue(Chat.instance.m_input, open);
        else
            Members.Set(TextInput.instance, "m_visibleFrame", open);
    }

    /// <summary>Does nothing unless the chat line has the keyboard.</summary>
    [Command]
    public static void PasteIntoChat(string text)
    {
        if (Chat.instance)
            Members.Call(Chat.instance.m_input, "Append", text);
    }
}
