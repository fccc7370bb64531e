using System.Collections.Generic;

/// <summary>A list of ids. The game keeps it in a file; here the harness fills it.</summary>
public partial class SyncedList
{
    private readonly List<string> m_list = new();

    public List<string> GetList() => m_list;

    public bool Contains(string s) => m_list.Contains(s);
}
