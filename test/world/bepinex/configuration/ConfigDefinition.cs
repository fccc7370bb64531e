using System;

namespace BepInEx.Configuration;

public partial class ConfigDefinition(string section, string key) : IEquatable<ConfigDefinition>
{
    public string Section { get; } = Checked(section);
    public string Key { get; } = Checked(key);

    public bool Equals(ConfigDefinition other) => other is not null && Section == other.Section && Key == other.Key;

    public override bool Equals(object obj) => Equals(obj as ConfigDefinition);

    public override int GetHashCode() => Section.GetHashCode() ^ Key.GetHashCode();

    public override string ToString() => $"{Section}.{Key}";

    private static string Checked(string name) =>
        name == name.Trim() && name.IndexOfAny("=\n\t\\\"'[]".ToCharArray()) < 0
            ? name
            : throw new ArgumentException(
                $"Section and key names cannot hold = \\n \\t \\ \" ' [ ] or begin or end with a space: {name}"
            );
}
