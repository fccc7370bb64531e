using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

namespace ValheimTs;

/// <summary>Spells types and members as the compiler's tables do.</summary>
internal static class Signatures
{
    static readonly Dictionary<Type, string> Keywords = new()
    {
        [typeof(void)] = "void",
        [typeof(bool)] = "bool",
        [typeof(char)] = "char",
        [typeof(string)] = "string",
        [typeof(byte)] = "byte",
        [typeof(sbyte)] = "sbyte",
        [typeof(short)] = "short",
        [typeof(ushort)] = "ushort",
        [typeof(int)] = "int",
        [typeof(uint)] = "uint",
        [typeof(long)] = "long",
        [typeof(ulong)] = "ulong",
        [typeof(float)] = "float",
        [typeof(double)] = "double",
        [typeof(object)] = "object",
    };

    public static string Of(FieldInfo field) => $"{field.Name}:{Of(field.FieldType)}";

    /// <summary>The method as it would be with only these of its parameters.</summary>
    public static string Of(MethodBase method, IEnumerable<ParameterInfo> parameters)
    {
        var arity = method.IsGenericMethod ? "``" + method.GetGenericArguments().Length : "";
        var types = string.Join(",", parameters.Select(parameter => Of(parameter.ParameterType)));
        return $"{method.Name}{arity}({types}):{Of((method as MethodInfo)?.ReturnType ?? typeof(void))}";
    }

    static string Of(Type type)
    {
        if (Keywords.TryGetValue(type, out var keyword))
            return keyword;
        if (type.IsGenericParameter)
            return (type.DeclaringMethod == null ? "!" : "!!") + type.GenericParameterPosition;
        if (type.HasElementType)
            return Of(type.GetElementType())
                + (
                    type.IsByRef ? "&"
                    : type.IsArray ? "[]"
                    : "*"
                );
        if (!type.IsGenericType)
            return type.FullName.Replace('+', '/');
        var arguments = string.Join(",", type.GetGenericArguments().Select(argument => Of(argument)));
        return $"{type.GetGenericTypeDefinition().FullName.Replace('+', '/')}<{arguments}>";
    }
}
