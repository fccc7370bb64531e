using System.Collections.Generic;
using System.Linq;
using Mono.Cecil;

/// <summary>Checks that one of a plugin's classes still fits the classes and interfaces that it builds on.</summary>
sealed class InheritanceCheck(Plugin plugin, TypeDefinition type)
{
    readonly List<Ancestor> lineage = new Ancestor(type).Lineage().ToList();
    readonly string name = Signatures.Spell(type);

    public void Run()
    {
        if (type.IsInterface || lineage.Count == 1)
            return;
        var parent = lineage[1].Type;
        if (parent.IsSealed)
            plugin.Fault($"{name} cannot load: its base class {Signatures.Spell(parent)} is sealed.");
        var overrides = type.Methods.Where(method => method.IsVirtual && !method.IsNewSlot && !method.HasOverrides);
        foreach (var method in overrides)
            CheckOverride(method);
        if (type.IsAbstract)
            return;

        var own = lineage.TakeWhile(each => each.Type.Module == plugin.Module);
        foreach (var contract in own.SelectMany(each => each.Interfaces()))
            RequireAbstractMethods(contract, lineage);
        for (int depth = 1; depth < lineage.Count; depth++)
            RequireAbstractMethods(lineage[depth], lineage.Take(depth));
    }

    void CheckOverride(MethodDefinition method)
    {
        string slot = lineage[0].Slot(method);
        var namesakes = (
            from ancestor in lineage.Skip(1)
            from each in ancestor.Type.Methods
            where each.Name == method.Name
            select (Method: each, Slot: ancestor.Slot(each))
        ).ToList();
        var overridden = namesakes.FirstOrDefault(each => each.Method.IsVirtual && each.Slot == slot).Method;
        if (overridden == null)
        {
            string instead = Signatures.Instead(
                namesakes.Select(each =>
                    (each.Method.IsVirtual ? "" : "non-virtual ") + Signatures.Describe(each.Method)
                )
            );
            plugin.Fault($"{Signatures.Describe(method)} overrides nothing, so the game will not call it.{instead}");
        }
        else if (overridden.IsFinal)
        {
            plugin.Fault($"{name} cannot load: it overrides {Signatures.Describe(overridden)}, which is sealed.");
        }
    }

    void RequireAbstractMethods(Ancestor contract, IEnumerable<Ancestor> implementers)
    {
        foreach (var required in contract.Type.Methods.Where(method => method.IsAbstract))
        {
            string slot = contract.Slot(required);
            bool Fills(Ancestor owner, MethodReference method) =>
                method.Name == required.Name && owner.Slot(method) == slot;
            bool isImplemented = implementers.Any(owner =>
                owner.Type.Methods.Any(method =>
                    (method.IsVirtual && Fills(owner, method))
                    || method.Overrides.Any(named =>
                        named.Name == required.Name && Fills(owner.See(named.DeclaringType), named)
                    )
                )
            );
            if (!isImplemented)
                plugin.Fault($"{name} cannot load: it does not implement {Signatures.Describe(required)}.");
        }
    }
}
