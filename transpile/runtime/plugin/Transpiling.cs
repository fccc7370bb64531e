using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Reflection.Emit;
using HarmonyLib;

namespace ValheimTs;

/// <summary>
/// Runs a transpiler. Harmony does so again whenever any mod patches the same method, so one that fails must neither
/// throw into that mod nor leave half its changes behind.
/// </summary>
internal sealed class Transpiling(
    Feature feature,
    Type patch,
    string location,
    Action<CodeMatcher, MethodBase, ILGenerator> rewrite,
    bool mustChange
)
{
    public static CodeInstruction CallTo(Type holder) => new(OpCodes.Call, holder.GetMethod("Invoke"));

    public IEnumerable<CodeInstruction> Run(
        IEnumerable<CodeInstruction> instructions,
        ILGenerator generator,
        MethodBase original
    )
    {
        var before = instructions.ToList();
        if (feature.Fault != null)
            return before;
        feature.Rewritten.Add(new(original, patch.GetMethod("Transpiler", Patch.Own)));
        try
        {
            // It works on copies.
            var matcher = new CodeMatcher(before, generator);
            rewrite(matcher, original, generator);
            var after = matcher.InstructionEnumeration().ToList();
            if (!mustChange || after.Count != before.Count || !after.Zip(before, AreAlike).All(alike => alike))
                return after;
            Fail($"changed nothing in {original.Name}");
        }
        catch (Exception exception)
        {
            Fail($"failed on {original.Name} ({Guard.Summarise(exception)})");
        }
        return before;
    }

    void Fail(string how) => PluginHost.SwitchOff(feature, $"the transpiler at {location} {how}.");

    static bool AreAlike(CodeInstruction one, CodeInstruction other) =>
        one.opcode == other.opcode && Equals(one.operand, other.operand) && one.labels.SequenceEqual(other.labels);
}
