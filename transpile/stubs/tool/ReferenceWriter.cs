using System;
using System.IO;
using System.Linq;
using Mono.Cecil;

/// <summary>Writes assemblies that hold signatures and no code, for the C# compiler to bind against.</summary>
class ReferenceWriter(WriteJob job)
{
    readonly TypeTable table = new(job.Framework);

    public void WriteTo(string folder)
    {
        foreach (var assembly in job.Assemblies)
            Declare(assembly);
        // By length, so that a type is declared before those nested in it.
        foreach (var type in job.Types.OrderBy(type => type.Name.Length))
            Declare(type);
        foreach (var type in job.Types)
            Derive(type);
        foreach (var type in job.Types)
            new MemberWriter(table, table.Types[type.Name]).Write(type);
        foreach (var assembly in job.Assemblies)
        {
            var options = new WriterParameters { DeterministicMvid = true, Timestamp = 0 };
            table.Assemblies[assembly.Name].Write(Path.Combine(folder, assembly.Name + ".dll"), options);
        }
    }

    void Declare(AssemblyModel model)
    {
        var assembly = AssemblyDefinition.CreateAssembly(
            new AssemblyNameDefinition(model.Name, Version.Parse(model.Version)),
            model.Name + ".dll",
            new ModuleParameters
            {
                Kind = ModuleKind.Dll,
                Runtime = TargetRuntime.Net_4_0,
                AssemblyResolver = table,
            }
        );
        table.Assemblies[model.Name] = assembly;
        // Importing this first also makes the framework's mscorlib the core library, and not this tool's own.
        assembly.CustomAttributes.Add(table.Attribute(MemberWriter.Extension, assembly.MainModule));
    }

    void Declare(TypeModel model)
    {
        int slash = model.Name.LastIndexOf('/');
        int dot = slash < 0 ? model.Name.LastIndexOf('.') : -1;
        var attributes = slash < 0 ? TypeAttributes.Public : TypeAttributes.NestedPublic;
        string space = model.Name[..Math.Max(dot, 0)],
            name = model.Name[(Math.Max(slash, dot) + 1)..];
        var type = new TypeDefinition(space, name, attributes)
        {
            IsInterface = model.Kind == "interface",
            IsAbstract = model.IsAbstract,
            IsSealed = model.IsSealed,
        };
        if (slash < 0)
            table.Assemblies[model.Assembly].MainModule.Types.Add(type);
        else
            table.Types[model.Name[..slash]].NestedTypes.Add(type);
        table.Types[model.Name] = type;
        MemberWriter.DeclareGenerics(type, model.Generics);

        // Set now, because a signature records whether each type in it is a value type.
        if (model.Kind == "struct")
            type.BaseType = table.Import("System.ValueType", type.Module);
        if (model.Kind == "enum")
            type.BaseType = table.Import("System.Enum", type.Module);
    }

    void Derive(TypeModel model)
    {
        var type = table.Types[model.Name];
        if (model.Kind == "enum")
        {
            var special = FieldAttributes.Public | FieldAttributes.SpecialName | FieldAttributes.RTSpecialName;
            type.Fields.Add(new FieldDefinition("value__", special, table.Import(model.Base, type)));
        }
        else if (model.Base != null)
        {
            type.BaseType = table.Import(model.Base, type);
        }
        foreach (var implemented in model.Interfaces)
            type.Interfaces.Add(new(table.Import(implemented, type)));

        // The manifest does not record where an attribute may stand, so allow it anywhere, any number of times.
        if (model.Base?.Name == "System.Attribute")
        {
            var anywhere = ("System.AttributeTargets", (int)AttributeTargets.All);
            var usage = table.Attribute("System.AttributeUsageAttribute", type.Module, anywhere);
            usage.Properties.Add(new("AllowMultiple", new(table.Import("bool", type.Module), true)));
            type.CustomAttributes.Add(usage);
        }
    }
}
