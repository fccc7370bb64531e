using TMPro;
using UnityEngine;

namespace GUIFramework;

/// <summary>It also does the event system's part: the arrows move the caret, and a click elsewhere takes the keyboard away.</summary>
public partial class GuiInputField : TMP_InputField
{
    public new void ActivateInputField() => base.ActivateInputField();

    private void Update()
    {
        if (!isFocused)
            return;
        if (ZInput.GetKeyDown(KeyCode.Mouse0))
            DeactivateInputField();
        if (ZInput.GetKeyDown(KeyCode.LeftArrow))
            stringPosition--;
        if (ZInput.GetKeyDown(KeyCode.RightArrow))
            stringPosition++;
        if (ZInput.GetKeyDown(KeyCode.UpArrow))
            stringPosition = 0;
        if (ZInput.GetKeyDown(KeyCode.DownArrow))
            stringPosition = text.Length;
        if (!ZInput.GetKeyDown(KeyCode.Backspace))
            return;
        if (m_StringPosition == m_StringSelectPosition && m_StringPosition > 0)
            m_StringPosition--;
        Append("");
    }
}
