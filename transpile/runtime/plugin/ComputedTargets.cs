using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

namespace ValheimTs;

/// <summary>
/// Finds the methods of a <c>computedHook</c>. Harmony would hand a patch an <c>int</c> where it reads a
/// <c>float</c> or an object, so each method is held to the types that the patch uses.
/// </summary>
internal static class ComputedTargets
{
    static readonly string[] SameForAnyMethod = ["__state", "__exception", "__originalMethod", "__runOriginal"];

    public static MethodBase[] Of(Type patch)
    {
        var found = (IEnumerable<MethodBase>)patch.GetMethod("TargetMethods", Patch.Own).Invoke(null, null);
        var methods = found.Distinct().ToArray();
        if (methods.Length == 0 || methods.Any(method => method is null))
            throw new MissingMethodException("a method that its hook looks for was not found");
        var uses = Patch
            .RolesWithArguments.SelectMany(role => patch.GetMethod(role, Patch.Own)?.GetParameters() ?? [])
            .Where(use => !SameForAnyMethod.Contains(use.Name));
        foreach (var use in uses)
        {
            if (methods.FirstOrDefault(method => !Fits(use.ParameterType, Supplied(method, use.Name))) is { } misfit)
            {
                string wanted = $"{use.Name.TrimStart('_')} of the type {Plain(use.ParameterType).Name}";
                throw new ArgumentException($"{misfit.DeclaringType?.Name}.{misfit.Name} has no {wanted}");
            }
        }
        return methods;
    }

    static Type Supplied(MethodBase method, string name) =>
        name switch
        {
            "__instance" => method.IsStatic ? null : method.DeclaringType,
            "__result" => (method as MethodInfo)?.ReturnType,
            _ => method.GetParameters().FirstOrDefault(parameter => parameter.Name == name)?.ParameterType,
        };

    /// <summary>What is only read may be taken as a base class. What is assigned to needs the very type.</summary>
    static bool Fits(Type wanted, Type supplied)
    {
        if (supplied is null || supplied == typeof(void))
            return false;
        if (wanted.IsByRef || wanted.IsValueType)
            return Plain(wanted) == Plain(supplied);
        return wanted == typeof(object) || (!Plain(supplied).IsValueType && wanted.IsAssignableFrom(Plain(supplied)));
    }

    static Type Plain(Type type) => type.IsByRef ? type.GetElementType() : type;
}
