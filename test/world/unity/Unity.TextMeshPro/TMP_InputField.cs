using UnityEngine;

namespace TMPro;

/// <summary>One line of text. It takes the keyboard a frame after being asked to, and then has everything selected.</summary>
public partial class TMP_InputField : MonoBehaviour
{
    protected string m_Text = "";
    protected int m_StringPosition,
        m_StringSelectPosition;
    private bool m_AllowInput,
        m_ShouldActivateNextUpdate;

    public bool isFocused => m_AllowInput;
    public int caretPosition
    {
        get => stringPosition;
        set => stringPosition = value;
    }
    public int stringPosition
    {
        get => m_StringSelectPosition;
        set => m_StringPosition = m_StringSelectPosition = Mathf.Clamp(value, 0, m_Text.Length);
    }

    /// <summary>A longer text leaves the caret where it was.</summary>
    public string text
    {
        get => m_Text;
        set =>
            (m_Text, m_StringPosition, m_StringSelectPosition) = (
                value,
                Mathf.Min(m_StringPosition, value.Length),
                Mathf.Min(m_StringSelectPosition, value.Length)
            );
    }

    public void ActivateInputField() => m_ShouldActivateNextUpdate = gameObject.activeInHierarchy;

    public void DeactivateInputField(bool clearSelection = false) => m_AllowInput = false;

    protected virtual void OnDisable() => DeactivateInputField();

    protected virtual void LateUpdate()
    {
        if (m_ShouldActivateNextUpdate && !m_AllowInput)
            (m_AllowInput, m_StringPosition, m_StringSelectPosition) = (true, m_Text.Length, 0);
        m_ShouldActivateNextUpdate = false;
    }

    protected virtual void Append(string input)
    {
        if (!m_AllowInput)
            return;
        int from = Mathf.Min(m_StringPosition, m_StringSelectPosition),
            to = Mathf.Max(m_StringPosition, m_StringSelectPosition);
        m_Text = m_Text.Substring(0, from) + input + m_Text.Substring(to);
        stringPosition = from + input.Length;
    }
}
