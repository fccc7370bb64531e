public abstract partial class Terminal : MonoBehaviour
{
    public delegate void ConsoleEvent(ConsoleEventArgs args);
    public delegate List<string> ConsoleOptionsFetcher();

    public partial class ConsoleEventArgs
    {
        public string[] Args;
        public string ArgsAll,
            FullLine;
        public Terminal Context;

        internal ConsoleEventArgs(string line, Terminal context) =>
            (FullLine, Context, Args, ArgsAll) = (
                line,
                context,
                line.Split(' '),
                line.IndexOf(' ') is var space and > 0 ? line.Substring(space + 1) : ""
            );

        public int Length => Args.Length;
        public string this[int i] => Args[i];
    }

    public partial class ConsoleCommand
    {
        public string Command,
            Description;
        public bool IsCheat,
            IsNetwork,
            OnlyServer,
            IsSecret,
            RemoteCommand,
            OnlyAdmin;
        private readonly ConsoleEvent action;
        private readonly ConsoleOptionsFetcher m_tabOptionsFetcher;

        public ConsoleCommand(
            string command,
            string description,
            ConsoleEvent action,
            bool isCheat = false,
            bool isNetwork = false,
            bool onlyServer = false,
            bool isSecret = false,
            bool allowInDevBuild = false,
#if VALHEIM_1_0
            bool hideBehindDevCommands = false,
#endif
            ConsoleOptionsFetcher optionsFetcher = null,
            bool alwaysRefreshTabOptions = false,
            bool remoteCommand = false,
            bool onlyAdmin = false
        )
        {
            (Command, Description, this.action, m_tabOptionsFetcher) = (command, description, action, optionsFetcher);
            (IsCheat, IsNetwork, OnlyServer, IsSecret, RemoteCommand, OnlyAdmin) = (
                isCheat,
                isNetwork,
                onlyServer || onlyAdmin,
                isSecret,
                remoteCommand,
                onlyAdmin
            );
            commands[command.ToLower()] = this;
        }

        public List<string> GetTabOptions() => m_tabOptionsFetcher?.Invoke();

        public bool IsValid(Terminal context, bool skipAllowedCheck = false) =>
            !IsCheat && (!IsNetwork || ZNet.instance) && (!OnlyServer || (ZNet.instance && ZNet.instance.IsServer()));

        public void RunAction(ConsoleEventArgs args)
        {
            if (args.Length > 1)
                args.Args[1] = GetTabOptions()?.Find(option => option?.ToLower() == args[1].ToLower()) ?? args[1];
            action(args);
        }
    }

    protected static Dictionary<string, ConsoleCommand> commands = new();
    protected List<string> m_chatBuffer = new();
    private static bool m_terminalInitialized;

    public virtual void Awake() => InitTerminal();

    public void AddString(string text) => m_chatBuffer.Add(text);

    public void TryRunCommand(string text, bool silentFail = false, bool skipAllowedCheck = false)
    {
        var line = new ConsoleEventArgs(text, this);
        if (
            commands.TryGetValue(line[0].ToLower(), out ConsoleCommand command)
            && command.IsValid(this, skipAllowedCheck)
        )
            command.RunAction(line);
        else if (command is { RemoteCommand: true })
            throw new NotSupportedException("The test world does not forward commands to the server.");
        else if (!silentFail)
            AddString(
                command is null
                    ? $"'{line[0]}' is not a recognized command."
                    : $"'{line[0]}' is not valid in the current context."
            );
    }

    private static void InitTerminal()
    {
        if (m_terminalInitialized)
            return;
        m_terminalInitialized = true;
        _ = new ConsoleCommand("help", "Lists the commands", args =>
        {
            foreach (ConsoleCommand command in commands.Values.Where(command => !command.IsSecret))
                args.Context.AddString($"{command.Command} - {command.Description}");
        });
    }
}

public partial class Console : Terminal
{
    private static Console m_instance;

    public static Console instance => m_instance;

    public override void Awake()
    {
        base.Awake();
        m_instance = this;
    }
}
