using System.Collections.Generic;
using System.Linq;
using Mono.Cecil;

/// <summary>Finds the targets of one class's patches by the rules of HarmonyX.</summary>
sealed class PatchCheck(Plugin plugin, TypeDefinition type)
{
    static readonly string[] RolesWithArguments = ["Prefix", "Postfix", "Finalizer"];
    static readonly string[] RolesOnCode = ["Transpiler", "ILManipulator", "ReversePatch"];

    public void Run()
    {
        if (type.Methods.Any(method => HasRole(method, "TargetMethod", "TargetMethods")))
        {
            if (PatchTarget.On(type, plugin.Module).Count > 0)
                plugin.Note($"{Signatures.Spell(type)} chooses what it patches in code, which was not checked.");
            return;
        }
        foreach (var patch in type.Methods.Where(method => HasRole(method, [.. RolesWithArguments, .. RolesOnCode])))
        {
            plugin.Attempt(() =>
            {
                foreach (var target in TargetsOf(patch))
                    Check(patch, target);
            });
        }
    }

    static bool HasRole(MethodDefinition method, params string[] roles) =>
        roles.Any(role =>
            method.Name == role
            || method.CustomAttributes.Any(each => each.AttributeType.FullName == $"HarmonyLib.Harmony{role}")
        );

    /// <summary>A method with several attributes that each name a method patches them all.</summary>
    IEnumerable<PatchTarget> TargetsOf(MethodDefinition patch)
    {
        var shared = PatchTarget.Merge(PatchTarget.On(type, plugin.Module));
        var own = PatchTarget.On(patch, plugin.Module);
        var whole = own.Where(part => part.Name != null && (part.Type ?? shared.Type) != null).ToList();
        IEnumerable<PatchTarget> targets =
            whole.Count > 1
                ? whole.Select(part => PatchTarget.Merge([shared, .. own.Except(whole), part]))
                : [PatchTarget.Merge([shared, .. own])];
        return targets.Where(target => target.Type != null && target.MethodName != null);
    }

    void Check(MethodDefinition patch, PatchTarget target)
    {
        // Unlike a call, a patch does not find a method that has moved to a base class.
        var owner = new Ancestor(type).See(target.Type);
        var namesakes = owner.Type.Methods.Where(method => method.Name == target.MethodName).ToList();
        string[] wanted = target.ParameterNames;
        var matches = namesakes
            .Where(method => wanted == null || Signatures.Parameters(method, owner.Arguments).SequenceEqual(wanted))
            .ToList();
        var late = matches.Count == 0 && wanted != null ? plugin.LateBindings.Find(namesakes, wanted) : null;
        string subject = $"The patch {Signatures.Name(patch)}";

        if (matches.Count == 1)
        {
            if (HasRole(patch, RolesWithArguments) && target.Kind != MethodKind.Enumerator)
            {
                foreach (string problem in PatchArguments.Problems(patch, matches[0]))
                    Fault($"{subject} {problem}");
            }
            if (HasRole(patch, "Transpiler", "ILManipulator"))
                plugin.Note($"{subject} rewrites the code of {target}. Whether that code has changed was not checked.");
        }
        else if (late != null)
        {
            if (PatchArguments.CanFollow(patch, late))
                plugin.Note(LateBindings.Explain($"The patch target {target}", late.Method));
            else
                Fault($"{subject} cannot be applied: a parameter of {target} has both moved and been renamed.");
        }
        else
        {
            string problem = matches.Count == 0 ? "is missing" : "is ambiguous";
            var related = owner
                .Lineage()
                .Take(target.MethodName.StartsWith('.') ? 1 : int.MaxValue)
                .SelectMany(each => each.Type.Methods)
                .Where(method => method.Name == target.MethodName);
            string instead = Signatures.Instead(related.Select(Signatures.Describe));
            Fault($"{subject} cannot be applied: {target} {problem}.{instead}");
        }
    }

    void Fault(string text)
    {
        bool isConditional = type.Methods.Any(method => HasRole(method, "Prepare"));
        if (isConditional)
            plugin.Note($"{text} Its Prepare method may skip it.");
        else
            plugin.Fault(text);
    }
}
