using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Mono.Cecil;

/// <summary>Finds assemblies among the given files alone, by the name inside each, whatever its version.</summary>
sealed class Libraries : IAssemblyResolver
{
    readonly Dictionary<string, AssemblyDefinition> byName = new(StringComparer.OrdinalIgnoreCase);
    readonly Dictionary<string, string> unreadable = new(StringComparer.OrdinalIgnoreCase);

    public Libraries(IEnumerable<string> paths)
    {
        foreach (string path in paths)
        {
            try
            {
                var assembly = Read(path);
                if (!byName.TryAdd(assembly.Name.Name, assembly))
                    assembly.Dispose();
            }
            catch (Exception)
            {
                // Native and damaged files lie among plugins. They matter only if something needs them.
                unreadable.TryAdd(Path.GetFileNameWithoutExtension(path), path);
            }
        }
    }

    /// <summary>A plugin that valheim-ts built carries its plain libraries, and offers them when nothing else has one.</summary>
    public void AddPackedIn(ModuleDefinition plugin)
    {
        foreach (var packed in plugin.Resources.OfType<EmbeddedResource>())
        {
            if (plugin.GetType("ValheimTs.EmbeddedFiles") == null || !packed.Name.StartsWith("libs/"))
                continue;
            var options = new ReaderParameters { AssemblyResolver = this };
            var assembly = AssemblyDefinition.ReadAssembly(packed.GetResourceStream(), options);
            byName.TryAdd(assembly.Name.Name, assembly);
        }
    }

    /// <summary>The path of a file that is named after this assembly and could not be read, or null.</summary>
    public string UnreadableFile(string name) => unreadable.GetValueOrDefault(name);

    public AssemblyDefinition Read(string path) =>
        AssemblyDefinition.ReadAssembly(path, new ReaderParameters { AssemblyResolver = this });

    public AssemblyDefinition Resolve(AssemblyNameReference name) =>
        byName.GetValueOrDefault(name.Name) ?? throw new AssemblyResolutionException(name);

    public AssemblyDefinition Resolve(AssemblyNameReference name, ReaderParameters parameters) => Resolve(name);

    public void Dispose()
    {
        foreach (var assembly in byName.Values)
            assembly.Dispose();
    }
}
