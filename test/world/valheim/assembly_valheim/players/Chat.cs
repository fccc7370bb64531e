using GUIFramework;

public abstract partial class Terminal
{
    public GuiInputField m_input;
    protected bool m_focused;
    private readonly List<string> m_history = new();
    private int m_historyPosition;

    public virtual void Update()
    {
        if (m_focused)
            UpdateInput();
    }

    protected virtual void InputText() => TryRunCommand(m_input.text);

    protected void SendInput()
    {
        if (m_input.text == "")
            return;
        InputText();
        m_history.Add(m_input.text);
        (m_historyPosition, m_input.text) = (m_history.Count, "");
    }

    /// <summary>Up and Down replace the line from the history, and Tab completes a command or its first argument.</summary>
    private void UpdateInput()
    {
        int step =
            ZInput.GetButtonDown("ChatUp") ? -1
            : ZInput.GetButtonDown("ChatDown") ? 1
            : 0;
        if (step != 0)
        {
            m_historyPosition = Mathf.Clamp(m_historyPosition + step, 0, m_history.Count);
            Show(m_history.ElementAtOrDefault(m_historyPosition) ?? "");
        }
        else if (ZInput.GetKeyDown(KeyCode.Tab) && m_input.text.StartsWith("/"))
            Complete(m_input.text.Substring(1).Split(' '));
    }

    private void Complete(string[] words)
    {
        int last = Mathf.Min(words.Length - 1, 1);
        IEnumerable<string> options =
            last == 0 ? commands.Keys
            : commands.TryGetValue(words[0], out ConsoleCommand command) ? command.GetTabOptions()
            : null;
        if (options?.FirstOrDefault(option => option.StartsWith(words[last])) is { } found)
            Show("/" + string.Join(" ", words.Take(last).Concat(new[] { found })));
    }

    private void Show(string line)
    {
        m_input.text = line;
        m_input.caretPosition = line.Length;
    }
}

/// <summary>Whatever does not begin with a slash is said aloud, and here everybody hears it.</summary>
public partial class Chat : Terminal
{
    public bool m_wasFocused;
    internal int closedInFrame = -1;
    private static Chat m_instance;

    public static Chat instance => m_instance;

    public bool HasFocus() => m_input.isFocused;

    public override void Awake()
    {
        base.Awake();
        m_instance = this;
        m_input.gameObject.SetActive(false);
        ZRoutedRpc.instance.Register<string, string>("ChatMessage", (_, speaker, text) =>
            AddString($"{speaker}: {text}")
        );
    }

    public override void Update()
    {
        m_focused = m_wasFocused;
        if (!m_wasFocused && ZInput.GetButtonDown("Chat"))
            Open();
        else if (m_wasFocused && ZInput.GetKeyDown(KeyCode.Return))
            SendInput();
        else if (
            m_wasFocused
            && (ZInput.GetKeyDown(KeyCode.Mouse0) || ZInput.GetKey(KeyCode.Mouse1) || ZInput.GetKeyDown(KeyCode.Escape))
        )
            Close();
        m_wasFocused = m_input.isFocused;
        base.Update();
    }

    public new void SendInput()
    {
        base.SendInput();
        Close();
    }

    protected override void InputText()
    {
        string text = m_input.text;
        if (text[0] == '/')
            TryRunCommand(text.Substring(1), silentFail: true);
        else
            ZRoutedRpc.instance.InvokeRoutedRPC(
                ZRoutedRpc.Everybody,
                "ChatMessage",
                Player.m_localPlayer.GetPlayerName(),
                text
            );
    }

    private void Open()
    {
        if (!Player.m_localPlayer || Console.IsVisible() || TextInput.IsVisible() || Menu.IsVisible())
            return;
        m_input.gameObject.SetActive(true);
        m_input.ActivateInputField();
    }

    private void Close()
    {
        (m_focused, closedInFrame) = (false, Time.frameCount);
        m_input.gameObject.SetActive(false);
    }
}
