using System.Collections.Generic;
using System.Linq;
using Mono.Cecil;
using Mono.Cecil.Rocks;
using ValheimTs;

/// <summary>
/// Harmony fills a patch's parameters by their names, so a renamed parameter or field breaks the patch.
/// </summary>
static class PatchArguments
{
    const string FieldPrefix = "___";
    const string HarmonyPrefix = "__";

    public static IEnumerable<string> Problems(MethodDefinition patch, MethodDefinition original)
    {
        // A postfix that returns a value gets the original's result first, under any name.
        bool passesResult =
            patch.Parameters.Count > 0
            && !patch.Parameters[0].Name.StartsWith(HarmonyPrefix)
            && patch.ReturnType.FullName == patch.Parameters[0].ParameterType.FullName
            && patch.ReturnType.FullName == original.ReturnType.FullName;
        bool namesAreMapped = IsMapped(patch) || IsMapped(patch.DeclaringType);
        foreach (var parameter in patch.Parameters.Skip(passesResult ? 1 : 0))
        {
            if (namesAreMapped || IsMapped(parameter) || IsHarmonysOwn(parameter.Name))
                continue;
            var source = SourceOf(parameter.Name, original);
            string asks = $"asks for {Signatures.Spell(Bare(parameter.ParameterType))} {parameter.Name}";
            string target = Signatures.Name(original);
            if (source == null)
                yield return $"{asks}, which {target}({string.Join(", ", original.Parameters)}) cannot supply.";
            else if (!Fits(Bare(source), Bare(parameter.ParameterType)))
                yield return $"{asks}, which is now {Signatures.Spell(Bare(source))} in {target}.";
        }
    }

    /// <summary>
    /// A patch that valheim-ts built takes the game's arguments all by position, or else all by name.
    /// </summary>
    public static bool CanFollow(MethodDefinition patch, ParameterMatch<MethodDefinition> late)
    {
        var used = patch.Parameters.Select(parameter => PositionIn(parameter.Name)).OfType<int>().ToList();
        return used.All(late.KeepsPosition) || used.All(late.KeepsName);
    }

    static int? PositionIn(string name) =>
        name.StartsWith(HarmonyPrefix) && int.TryParse(name[HarmonyPrefix.Length..], out int position)
            ? position
            : null;

    static bool IsMapped(ICustomAttributeProvider holder) =>
        holder.CustomAttributes.Any(attribute => attribute.AttributeType.FullName == "HarmonyLib.HarmonyArgument");

    static bool IsHarmonysOwn(string name) =>
        name is "__instance" or "__state" or "__args" or "__originalMethod" or "__runOriginal" or "__exception";

    static TypeReference SourceOf(string name, MethodDefinition original)
    {
        if (name == "__result")
            return original.ReturnType.MetadataType == MetadataType.Void ? null : original.ReturnType;
        if (name.StartsWith(FieldPrefix))
        {
            string field = name[FieldPrefix.Length..];
            if (int.TryParse(field, out int fieldIndex))
                return original.DeclaringType.Fields.ElementAtOrDefault(fieldIndex)?.FieldType;
            var fields = new Ancestor(original.DeclaringType).Lineage().SelectMany(owner => owner.Type.Fields);
            return fields.FirstOrDefault(each => each.Name == field)?.FieldType;
        }
        if (PositionIn(name) is int position)
            return original.Parameters.ElementAtOrDefault(position)?.ParameterType;
        return original.Parameters.FirstOrDefault(each => each.Name == name)?.ParameterType;
    }

    static TypeReference Bare(TypeReference type) => (type as ByReferenceType)?.ElementType ?? type;

    /// <summary>Harmony passes any reference without a cast, but the bytes of a value must mean the same.</summary>
    static bool Fits(TypeReference source, TypeReference wanted)
    {
        if (wanted.MetadataType == MetadataType.Object || source.ContainsGenericParameter)
            return true;
        return (!source.IsValueType && !wanted.IsValueType) || Storage(source) == Storage(wanted);
    }

    static string Storage(TypeReference type) =>
        Signatures.Spell(
            !type.IsArray && type.Resolve() is { IsEnum: true } found ? found.GetEnumUnderlyingType() : type
        );
}
