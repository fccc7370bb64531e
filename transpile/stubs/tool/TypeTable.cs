using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using Mono.Cecil;
using Mono.Cecil.Rocks;

/// <summary>The types of the framework and of the assemblies being written, by name.</summary>
class TypeTable : IAssemblyResolver
{
    public readonly Dictionary<string, AssemblyDefinition> Assemblies = [];
    public readonly Dictionary<string, TypeDefinition> Types = [];

    public TypeTable(string[] framework)
    {
        foreach (string path in framework)
        {
            var assembly = AssemblyDefinition.ReadAssembly(path, new ReaderParameters { AssemblyResolver = this });
            Assemblies[assembly.Name.Name] = assembly;
            var visible = assembly.MainModule.GetTypes().Where(type => type.IsPublic || type.IsNestedPublic);
            foreach (var type in visible)
                Types[type.FullName] = type;
        }
    }

    public TypeReference Import(TypeUse use, TypeDefinition type, MethodDefinition method = null)
    {
        if (use.Kind == "array")
            return Import(use.Element, type, method).MakeArrayType();
        if (use.Kind == "typeParameter")
            return use.Owner == "method" ? method.GenericParameters[use.Index] : type.GenericParameters[use.Index];
        var named = Import(use.Name, type.Module);
        if (use.Args.Length == 0)
            return named;
        return named.MakeGenericInstanceType(use.Args.Select(arg => Import(arg, type, method)).ToArray());
    }

    public TypeReference Import(string name, ModuleDefinition module) =>
        module.ImportReference(Types[Notation.Primitives.GetValueOrDefault(name)?.FullName ?? name]);

    public CustomAttribute Attribute(
        string name,
        ModuleDefinition module,
        params (string Type, object Value)[] arguments
    )
    {
        var constructor = Types[name]
            .GetConstructors()
            .First(c => c.IsPublic && c.Parameters.Count == arguments.Length);
        var attribute = new CustomAttribute(module.ImportReference(constructor));
        foreach (var (type, value) in arguments)
            attribute.ConstructorArguments.Add(new(Import(type, module), value));
        return attribute;
    }

    public object Constant(ConstantModel constant, TypeUse use)
    {
        if (constant.Text == null || use.Kind != "named")
            return null;
        if (use.Name == "System.Nullable`1")
            return Constant(constant, use.Args[0]);
        var primitive = Notation.Primitives.GetValueOrDefault(use.Name)
            ?? Type.GetType(Types[use.Name].GetEnumUnderlyingType().FullName);
        if (primitive == typeof(char))
            return (char)int.Parse(constant.Text);
        return Convert.ChangeType(constant.Text, primitive, CultureInfo.InvariantCulture);
    }

    public AssemblyDefinition Resolve(AssemblyNameReference name) => Assemblies[name.Name];

    public AssemblyDefinition Resolve(AssemblyNameReference name, ReaderParameters parameters) => Resolve(name);

    public void Dispose() { }
}
