using System;
using System.Collections.Generic;
using System.Linq;
using Mono.Cecil;

record Report(string Path)
{
    public SortedSet<string> Faults { get; } = new(StringComparer.Ordinal);
    public SortedSet<string> Notes { get; } = new(StringComparer.Ordinal);
}

/// <summary>The plugin under check, and the rules for what counts against it.</summary>
sealed class Plugin(ModuleDefinition module, Report report, Libraries libraries, bool lacksCorlib)
{
    const int SoftDependency = 2;

    public ModuleDefinition Module => module;

    public LateBindings LateBindings { get; } = new(module);

    public void Fault(string text) => report.Faults.Add(text);

    public void Note(string text) => report.Notes.Add(text);

    /// <summary>The game's .NET library has more than the one that stands in for it, so a gap there proves nothing.</summary>
    public void Missing(TypeReference owner, string text)
    {
        var type = owner.GetElementType();
        if (lacksCorlib && type.FullName.StartsWith("System.", StringComparison.Ordinal))
            Note($"{Signatures.Spell(type)} cannot be checked in full without the game's mscorlib.dll.");
        else
            Fault(text);
    }

    /// <summary>Runs one check, which may lead into an assembly or a type that is not there.</summary>
    public void Attempt(Action check)
    {
        try
        {
            check();
        }
        catch (AssemblyResolutionException error)
        {
            string name = error.AssemblyReference.Name;
            string missing = $"The assembly {name} is neither in the game nor among the plugins.";
            if (libraries.UnreadableFile(name) is string file)
                Fault($"It needs {file}, which is not a readable .NET assembly.");
            else if (HasSoftDependency())
                Note($"{missing} It may be one of this plugin's optional dependencies.");
            else
                Fault(missing);
        }
        catch (ResolutionException error)
        {
            var type = (TypeReference)error.Member;
            Missing(type, $"The type {Signatures.Spell(type)} is missing.");
        }
    }

    bool HasSoftDependency() =>
        module
            .GetTypes()
            .SelectMany(type => type.CustomAttributes)
            .Where(attribute => attribute.AttributeType.FullName == "BepInEx.BepInDependency")
            .Select(attribute => attribute.ConstructorArguments.Last().Value)
            .Any(last => last is int flags && (flags & SoftDependency) != 0);
}
