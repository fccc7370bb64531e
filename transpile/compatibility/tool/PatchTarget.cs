using System.Collections.Generic;
using System.Linq;
using Mono.Cecil;

/// <summary>Harmony's <c>MethodType</c>.</summary>
enum MethodKind
{
    Normal,
    Getter,
    Setter,
    Constructor,
    StaticConstructor,
    Enumerator,
}

/// <summary>
/// What <c>[HarmonyPatch]</c> attributes say of the method to patch. Each attribute may give any part.
/// </summary>
record PatchTarget(
    TypeReference Type = null,
    string Name = null,
    MethodKind? Kind = null,
    TypeReference[] Parameters = null
)
{
    const int PassedByReference = 1,
        PassedOut = 2,
        PassedByPointer = 3;

    public static List<PatchTarget> On(ICustomAttributeProvider holder, ModuleDefinition module) =>
        holder
            .CustomAttributes.Where(attribute => attribute.AttributeType.FullName == "HarmonyLib.HarmonyPatch")
            .Select(attribute => Read(attribute, module))
            .ToList();

    public static PatchTarget Merge(IEnumerable<PatchTarget> parts) =>
        parts.Aggregate(new PatchTarget(), (earlier, later) =>
            new PatchTarget(
                later.Type ?? earlier.Type,
                later.Name ?? earlier.Name,
                later.Kind ?? earlier.Kind,
                later.Parameters ?? earlier.Parameters
            )
        );

    public string MethodName =>
        Kind switch
        {
            MethodKind.Constructor => ".ctor",
            MethodKind.StaticConstructor => ".cctor",
            MethodKind.Getter when Name != null => $"get_{Name}",
            MethodKind.Setter when Name != null => $"set_{Name}",
            _ => Name,
        };

    /// <summary>Null when any list will do. A constructor given no list is the one without parameters.</summary>
    public string[] ParameterNames =>
        Parameters?.Select(type => Signatures.Spell(type)).ToArray() ?? (Kind == MethodKind.Constructor ? [] : null);

    public override string ToString() =>
        $"{Signatures.Spell(Type)}.{MethodName}"
        + (ParameterNames == null ? "" : $"({string.Join(", ", ParameterNames)})");

    static PatchTarget Read(CustomAttribute attribute, ModuleDefinition module)
    {
        var target = new PatchTarget();
        foreach (var argument in attribute.ConstructorArguments.Where(argument => argument.Value != null))
        {
            var items = (argument.Value as CustomAttributeArgument[])?.Select(item => item.Value);
            target = argument.Type.Name switch
            {
                "Type" => target with { Type = (TypeReference)argument.Value },
                // Of two strings, the first names the type.
                "String" when target.Name != null => target with
                {
                    Type = Named(target.Name, module),
                    Name = (string)argument.Value,
                },
                "String" => target with { Name = (string)argument.Value },
                "MethodType" => target with { Kind = (MethodKind)(int)argument.Value },
                "Type[]" => target with { Parameters = items.Cast<TypeReference>().ToArray() },
                "ArgumentType[]" => target with
                {
                    Parameters = target.Parameters?.Zip(items.Cast<int>(), Passed).ToArray(),
                },
                _ => target,
            };
        }
        return target;
    }

    static TypeReference Passed(TypeReference type, int how) =>
        how switch
        {
            PassedByReference or PassedOut => new ByReferenceType(type),
            PassedByPointer => new PointerType(type),
            _ => type,
        };

    /// <summary>
    /// Takes <c>Type, Assembly</c>. A name without an assembly is looked for among the game's own types.
    /// </summary>
    static TypeReference Named(string qualifiedName, ModuleDefinition module)
    {
        string[] parts = qualifiedName.Split(',', System.StringSplitOptions.TrimEntries);
        string assemblyName = parts.ElementAtOrDefault(1) ?? "assembly_valheim";
        var assembly = module.AssemblyResolver.Resolve(new AssemblyNameReference(assemblyName, null));
        return assembly.MainModule.GetType(parts[0].Replace('+', '/'))
            ?? throw new ResolutionException(new TypeReference("", parts[0], module, assembly.Name));
    }
}
