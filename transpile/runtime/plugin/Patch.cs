using System;
using System.Linq;
using System.Reflection;
using HarmonyLib;

namespace ValheimTs;

/// <summary>A <c>[HarmonyPatch]</c> class, and its target as an entry of <see cref="Feature.Uses"/>.</summary>
internal sealed class Patch(Type type, string target)
{
    const BindingFlags Own = BindingFlags.NonPublic | BindingFlags.Static;

    public string Name => type.Name;

    public void Apply(Harmony harmony)
    {
        var late = GameBinding.For(target).Late?.Match;
        if (late == null)
        {
            harmony.CreateClassProcessor(type).Patch();
            return;
        }
        var prefix = type.GetMethod("Prefix", Own);
        var method = Fitting(prefix ?? type.GetMethod("Postfix", Own), late);
        var processor = harmony.CreateProcessor(late.Method);
        (prefix != null ? processor.AddPrefix(method) : processor.AddPostfix(method)).Patch();
    }

    /// <summary>A patch takes arguments by position, as <c>__0</c>, and has a twin that takes them by name.</summary>
    MethodInfo Fitting(MethodInfo byPosition, ParameterMatch<MethodBase> late)
    {
        var used = byPosition
            .GetParameters()
            .Select(parameter => parameter.Name.TrimStart('_'))
            .Where(name => name.All(char.IsDigit))
            .Select(int.Parse)
            .ToArray();
        if (used.All(late.KeepsPosition))
            return byPosition;
        if (used.All(late.KeepsName))
            return type.GetMethod("ByName", Own);
        string signature = GameBinding.For(target).Signature;
        throw new MissingMethodException($"a parameter of {signature} has both moved and been renamed");
    }
}
