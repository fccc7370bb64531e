using System;
using System.Collections.Generic;
using System.Linq;
using Mono.Cecil;
using ValheimTs;

/// <summary>Foretells what runtime/plugin/LateBinding.cs will decide, in a plugin that valheim-ts built.</summary>
sealed class LateBindings(ModuleDefinition module)
{
    /// <summary>The plugin's own table: an assembly, a signature and the parameters' names, parted by spaces.</summary>
    readonly List<string[]> entries =
        module.GetType("ValheimTs.LateBinding") == null
            ? []
            : (
                from method in module.GetTypes().SelectMany(type => type.Methods)
                where method.HasBody
                from instruction in method.Body.Instructions
                let parts = (instruction.Operand as string)?.Split(' ')
                where parts?.Length == 3 && parts[1].Contains("::")
                select parts
            ).ToList();

    public ParameterMatch<MethodDefinition> Find(IEnumerable<MethodDefinition> candidates, string[] oldTypes) =>
        ParameterMatch<MethodDefinition>.Best(
            from method in candidates
            let oldNames = OldNames(method, oldTypes)
            where oldNames != null
            let newTypes = Signatures.Parameters(method)
            let newNames = method.Parameters.Select(each => each.Name).ToArray()
            let isOptional = method.Parameters.Select(each => each.IsOptional).ToArray()
            from positions in ParameterSelections.Of(isOptional, oldTypes.Length)
            where positions.Select(at => newTypes[at]).SequenceEqual(oldTypes)
            select new ParameterMatch<MethodDefinition>(method, Signatures.Slot(method), oldNames, newNames, positions)
        );

    public static string Explain(string wanted, MethodDefinition found) =>
        $"{wanted} gained optional parameters, and is bound at run time to {Signatures.Describe(found)}.";

    /// <summary>Null when the plugin's table does not list the method, which it then binds directly.</summary>
    string[] OldNames(MethodDefinition method, string[] oldTypes)
    {
        string arity = method.HasGenericParameters ? $"``{method.GenericParameters.Count}" : "";
        var types = oldTypes.Select(type => type.StartsWith("ref ") ? $"{type["ref ".Length..]}&" : type);
        string member = $"::{method.Name}{arity}({string.Join(",", types)}):".Replace(" ", "");
        var entry = entries.FirstOrDefault(parts => parts[1].Replace('/', '.').Contains(member));
        return entry?[2].Split(['(', ',', ')'], StringSplitOptions.RemoveEmptyEntries);
    }
}
