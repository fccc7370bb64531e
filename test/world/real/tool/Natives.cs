using System.Collections.Generic;
using System.Linq;
using Mono.Cecil;

/// <summary>Unity's calls into its native engine, and the generated wrappers that marshal for them.</summary>
sealed class Natives
{
    readonly HashSet<MethodDefinition> direct,
        reaching,
        finalisers;

    public Natives(IEnumerable<ModuleDefinition> modules)
    {
        TypeDefinition[] types = modules
            .SelectMany(module => module.GetTypes())
            .Where(type => type.Methods.Any(method => method.IsInternalCall))
            .ToArray();
        MethodDefinition[] methods = types.SelectMany(type => type.Methods).ToArray();
        direct = new(
            methods.Where(method =>
                method.IsInternalCall || Callees(method).Any(callee => callee.Name == method.Name + "_Injected")
            )
        );
        finalisers = new(methods.Where(method => method.Name == "Finalize"));
        reaching = new(direct);
        for (int before = 0; before < reaching.Count; )
        {
            before = reaching.Count;
            reaching.UnionWith(
                methods
                    .Where(method => method.DeclaringType.IsValueType && Callees(method).Any(reaching.Contains))
                    .ToList()
            );
        }
    }

    /// <summary>Whether a struct's method needs the engine, itself or through others.</summary>
    public bool AreReachedBy(MethodDefinition method) => reaching.Contains(method);

    /// <summary>Makes each throw its own name. Finalisers only release native memory, and would end the process by throwing.</summary>
    public void Refuse()
    {
        foreach (MethodDefinition method in direct)
            Bodies.Throw(method);
        foreach (MethodDefinition finaliser in finalisers)
            Bodies.DoNothing(finaliser);
    }

    static IEnumerable<MethodDefinition> Callees(MethodDefinition method) =>
        method.HasBody
            ? method.Body.Instructions.Select(instruction => instruction.Operand).OfType<MethodDefinition>()
            : Enumerable.Empty<MethodDefinition>();
}
