using System;
using System.Linq;

namespace BepInEx.Configuration;

public partial class ConfigDescription(
    string description,
    AcceptableValueBase acceptableValues = null,
    params object[] tags
)
{
    public static ConfigDescription Empty { get; } = new("");

    public string Description { get; } = description ?? throw new ArgumentNullException(nameof(description));
    public AcceptableValueBase AcceptableValues { get; } = acceptableValues;
    public object[] Tags { get; } = tags;
}

public abstract partial class AcceptableValueBase
{
    protected AcceptableValueBase(Type valueType) => ValueType = valueType;

    public Type ValueType { get; }

    public abstract object Clamp(object value);
    public abstract bool IsValid(object value);
    public abstract string ToDescriptionString();
}

public partial class AcceptableValueRange<T>(T minValue, T maxValue) : AcceptableValueBase(typeof(T))
    where T : IComparable
{
    public virtual T MinValue { get; } =
        minValue.CompareTo(maxValue) < 0
            ? minValue
            : throw new ArgumentException("minValue has to be lower than maxValue");
    public virtual T MaxValue { get; } = maxValue;

    // CompareTo sorts NaN below everything, so NaN silently becomes the minimum.
    public override object Clamp(object value) =>
        MinValue.CompareTo(value) > 0 ? MinValue
        : MaxValue.CompareTo(value) < 0 ? MaxValue
        : value;

    public override bool IsValid(object value) => MinValue.CompareTo(value) <= 0 && MaxValue.CompareTo(value) >= 0;

    public override string ToDescriptionString() => $"# Acceptable value range: From {MinValue} to {MaxValue}";
}

public partial class AcceptableValueList<T>(params T[] acceptableValues) : AcceptableValueBase(typeof(T))
    where T : IEquatable<T>
{
    public virtual T[] AcceptableValues { get; } = acceptableValues;

    public override object Clamp(object value) => IsValid(value) ? value : AcceptableValues[0];

    public override bool IsValid(object value) => value is T typed && AcceptableValues.Contains(typed);

    public override string ToDescriptionString() => "# Acceptable values: " + string.Join(", ", AcceptableValues);
}
