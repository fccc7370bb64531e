using System.Collections.Generic;
using System.Linq;
using Mono.Cecil;

/// <summary>Spells types and methods, so that they can be compared across assemblies and shown.</summary>
static class Signatures
{
    static readonly Dictionary<string, string> Keywords = new()
    {
        ["System.Void"] = "void",
        ["System.Boolean"] = "bool",
        ["System.Char"] = "char",
        ["System.String"] = "string",
        ["System.Byte"] = "byte",
        ["System.SByte"] = "sbyte",
        ["System.Int16"] = "short",
        ["System.UInt16"] = "ushort",
        ["System.Int32"] = "int",
        ["System.UInt32"] = "uint",
        ["System.Int64"] = "long",
        ["System.UInt64"] = "ulong",
        ["System.Single"] = "float",
        ["System.Double"] = "double",
        ["System.Object"] = "object",
    };

    /// <param name="arguments">What stands for the type parameters of the type that declares the member.</param>
    public static string Spell(TypeReference type, string[] arguments = null) =>
        type switch
        {
            GenericParameter { Type: GenericParameterType.Method } parameter => $"!!{parameter.Position}",
            GenericParameter parameter => arguments?[parameter.Position] ?? $"!{parameter.Position}",
            GenericInstanceType instance => Spell(instance.ElementType)
                + $"<{string.Join(", ", instance.GenericArguments.Select(each => Spell(each, arguments)))}>",
            ByReferenceType reference => $"ref {Spell(reference.ElementType, arguments)}",
            ArrayType array => $"{Spell(array.ElementType, arguments)}[{new string(',', array.Rank - 1)}]",
            IModifierType modified => Spell(modified.ElementType, arguments),
            _ => Keywords.GetValueOrDefault(type.FullName) ?? type.FullName.Replace('/', '.'),
        };

    public static string[] Parameters(MethodReference method, string[] arguments = null) =>
        method.Parameters.Select(parameter => Spell(parameter.ParameterType, arguments)).ToArray();

    /// <summary>Equal for a method and one that overrides or implements it.</summary>
    public static string Slot(MethodReference method, string[] arguments = null) =>
        $"{Spell(method.ReturnType, arguments)} {method.Name}`{method.GenericParameters.Count}"
        + $"({string.Join(", ", Parameters(method, arguments))})";

    public static string Name(MemberReference member) => $"{Spell(member.DeclaringType)}.{member.Name}";

    public static string Describe(MethodReference method) =>
        $"{(method.HasThis ? "" : "static ")}{Spell(method.ReturnType)} {Name(method)}"
        + $"({string.Join(", ", Parameters(method))})";

    public static string Describe(FieldDefinition field) =>
        $"{(field.IsLiteral ? "const " : field.IsStatic ? "static " : "")}{Spell(field.FieldType)} {Name(field)}";

    /// <summary>A sentence that lists what the game has under the same name, or nothing.</summary>
    public static string Instead(IEnumerable<string> found) =>
        found.Any() ? $" The game has {string.Join("; ", found)}." : "";
}
