using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text.Json;
using Mono.Cecil;

/// <summary>How the manifest spells types and constants.</summary>
static class Notation
{
    public static readonly Dictionary<string, Type> Primitives = new()
    {
        ["void"] = typeof(void),
        ["object"] = typeof(object),
        ["string"] = typeof(string),
        ["bool"] = typeof(bool),
        ["char"] = typeof(char),
        ["float"] = typeof(float),
        ["double"] = typeof(double),
        ["sbyte"] = typeof(sbyte),
        ["short"] = typeof(short),
        ["int"] = typeof(int),
        ["long"] = typeof(long),
        ["byte"] = typeof(byte),
        ["ushort"] = typeof(ushort),
        ["uint"] = typeof(uint),
        ["ulong"] = typeof(ulong),
    };

    static readonly Dictionary<string, string> Keywords = Primitives.ToDictionary(
        pair => pair.Value.FullName,
        pair => pair.Key
    );

    public static bool IsPrimitive(TypeReference type) => Keywords.ContainsKey(type.FullName);

    /// <summary>False for pointers, references, arrays of several dimensions and modified types.</summary>
    public static bool CanSpell(TypeReference type) =>
        type switch
        {
            ArrayType array => array.IsVector && CanSpell(array.ElementType),
            GenericInstanceType generic => CanSpell(generic.ElementType) && generic.GenericArguments.All(CanSpell),
            TypeSpecification => false,
            _ => IsIdentifier(type.Name) && (type.IsGenericParameter || !type.IsNested || CanSpell(type.DeclaringType)),
        };

    /// <summary>False for what the C# compiler generates, and for explicit interface implementations.</summary>
    public static bool IsIdentifier(string name) =>
        name.Length > 0 && name.All(c => char.IsLetterOrDigit(c) || c is '_' or '`');

    public static string Of(TypeReference type) =>
        type switch
        {
            ByReferenceType reference => Of(reference.ElementType) + "&",
            ArrayType array => Of(array.ElementType) + "[]",
            GenericInstanceType generic =>
                $"{Of(generic.ElementType)}<{string.Join(",", generic.GenericArguments.Select(Of))}>",
            GenericParameter parameter => (parameter.Type == GenericParameterType.Method ? "!!" : "!")
                + parameter.Position,
            _ => Keywords.GetValueOrDefault(type.FullName, type.FullName),
        };

    public static string Declaration(GenericParameter parameter)
    {
        var parts = new List<string> { parameter.Name };
        if (parameter.IsCovariant)
            parts.Add("out");
        if (parameter.IsContravariant)
            parts.Add("in");
        if (parameter.HasReferenceTypeConstraint)
            parts.Add("class");
        if (parameter.HasNotNullableValueTypeConstraint)
            parts.Add("struct");
        if (parameter.HasDefaultConstructorConstraint)
            parts.Add("new");
        var bounds = parameter.Constraints.Select(constraint => constraint.ConstraintType);
        parts.AddRange(bounds.Where(CanSpell).Select(Of));
        return $"<{string.Join(":", parts)}>";
    }

    public static string Constant(object value) =>
        value switch
        {
            null => "default",
            bool flag => flag ? "true" : "false",
            char letter => Constant((int)letter),
            // A semicolon separates parameters.
            string text => JsonSerializer.Serialize(text).Replace(";", "\\u003B"),
            _ => Convert.ToString(value, CultureInfo.InvariantCulture),
        };
}
