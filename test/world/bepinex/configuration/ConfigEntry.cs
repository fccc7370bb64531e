using System;
using System.IO;

namespace BepInEx.Configuration;

public abstract partial class ConfigEntryBase
{
    internal ConfigEntryBase(
        ConfigFile file,
        ConfigDefinition definition,
        Type type,
        object defaultValue,
        ConfigDescription description
    )
    {
        (ConfigFile, Definition, SettingType, DefaultValue) = (file, definition, type, defaultValue);
        Description = description ?? ConfigDescription.Empty;
        if (Description.AcceptableValues is { } range && !type.IsAssignableFrom(range.ValueType))
            throw new ArgumentException($"The acceptable values of {definition} are of another type than the setting.");
        BoxedValue = defaultValue;
    }

    public ConfigFile ConfigFile { get; }
    public ConfigDefinition Definition { get; }
    public ConfigDescription Description { get; }
    public Type SettingType { get; }
    public object DefaultValue { get; }
    public abstract object BoxedValue { get; set; }

    public string GetSerializedValue() => TomlTypeConverter.ConvertToString(BoxedValue, SettingType);

    public void SetSerializedValue(string value)
    {
        try
        {
            BoxedValue = TomlTypeConverter.ConvertToValue(value, SettingType);
        }
        catch (Exception error)
        {
            ConfigFile.Log.LogWarning(
                $"Config value of setting \"{Definition}\" could not be parsed and will be ignored. Reason: {error.Message}; Value: {value}"
            );
        }
    }

    public void WriteDescription(StreamWriter writer)
    {
        if (Description.Description != "")
            writer.WriteLine("## " + Description.Description.Replace("\n", "\n## "));
        writer.WriteLine("# Setting type: " + SettingType.Name);
        writer.WriteLine("# Default value: " + TomlTypeConverter.ConvertToString(DefaultValue, SettingType));
        if (Description.AcceptableValues != null)
            writer.WriteLine(Description.AcceptableValues.ToDescriptionString());
        else if (SettingType.IsEnum)
            writer.WriteLine("# Acceptable values: " + string.Join(", ", Enum.GetNames(SettingType)));
    }
}

public sealed partial class ConfigEntry<T> : ConfigEntryBase
{
    private T current;

    internal ConfigEntry(ConfigFile file, ConfigDefinition definition, T defaultValue, ConfigDescription description)
        : base(file, definition, typeof(T), defaultValue, description)
    {
        file.SettingChanged += (sender, change) =>
        {
            if (change.ChangedSetting == this)
                SettingChanged?.Invoke(sender, change);
        };
    }

    public event EventHandler SettingChanged;

    public override object BoxedValue
    {
        get => Value;
        set => Value = (T)value;
    }

    public T Value
    {
        get => current;
        set
        {
            if (Description.AcceptableValues is { } range)
                value = (T)range.Clamp(value);
            if (Equals(current, value))
                return;
            current = value;
            ConfigFile.OnSettingChanged(this, this);
        }
    }
}

public sealed partial class SettingChangedEventArgs(ConfigEntryBase changedSetting) : EventArgs
{
    public ConfigEntryBase ChangedSetting { get; } = changedSetting;
}
