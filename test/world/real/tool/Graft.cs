using System;
using System.Collections.Generic;
using System.Linq;
using Mono.Cecil;
using Mono.Cecil.Cil;

/// <summary>
/// Moves the Unity double's code into Unity's real modules. In a class the double's method wins. In a struct
/// such as Vector3 the real one does, unless it needs the engine. What the double lacks stays as Unity wrote it.
/// </summary>
sealed class Graft(Natives natives, IEnumerable<ModuleDefinition> modules)
{
    readonly List<Action<Linker>> repairs = new();

    public void Add(ModuleDefinition source, ModuleDefinition target)
    {
        foreach (TypeDefinition type in source.GetTypes().Where(type => type.Name != "<Module>").ToList())
            Load(type);
        foreach (TypeDefinition type in source.Types.Where(type => type.Name != "<Module>").ToList())
        {
            if (target.GetType(type.FullName) is { } real)
                Merge(type, real);
            else
            {
                source.Types.Remove(type);
                target.Types.Add(type);
                Adopt(type, target);
            }
        }
    }

    /// <summary>Points everything that was moved at the real modules' types.</summary>
    public void Relink()
    {
        var linker = new Linker(modules);
        foreach (var repair in repairs)
            repair(linker);
    }

    /// <summary>Cecil reads lazily from a member's own module, so all must be read before any is moved.</summary>
    static void Load(TypeDefinition type)
    {
        if (type.Name.StartsWith("<"))
            type.Name += "Double";
        _ = (type.BaseType, type.Interfaces, type.NestedTypes, type.ClassSize, type.SecurityDeclarations);
        var owners = type
            .Methods.Cast<IGenericParameterProvider>()
            .Append(type)
            .SelectMany(owner => owner.GenericParameters)
            .ToList();
        var annotated = new IEnumerable<ICustomAttributeProvider>[]
        {
            [type],
            type.Methods,
            type.Properties,
            type.Events,
            type.Interfaces,
            owners,
            owners.SelectMany(owner => owner.Constraints),
            type.Methods.SelectMany(method => method.Parameters),
            type.Methods.Select(method => method.MethodReturnType),
        };
        foreach (ICustomAttributeProvider member in annotated.SelectMany(members => members))
            member.CustomAttributes.Clear();
        foreach (PropertyDefinition property in type.Properties)
            _ = (property.GetMethod, property.SetMethod, property.HasConstant);
        foreach (EventDefinition member in type.Events)
            _ = (member.AddMethod, member.RemoveMethod);
        foreach (FieldDefinition field in type.Fields)
        {
            _ = (field.Constant, field.InitialValue, field.Offset, field.HasMarshalInfo);
            foreach (
                CustomAttribute other in field
                    .CustomAttributes.Where(mark => mark.AttributeType.Name != "SerializeField")
                    .ToList()
            )
                field.CustomAttributes.Remove(other);
        }
        foreach (MethodDefinition method in type.Methods)
        {
            _ = (
                method.Body?.Instructions,
                method.Overrides,
                method.SemanticsAttributes,
                method.SecurityDeclarations,
                method.MethodReturnType.HasMarshalInfo
            );
            foreach (ParameterDefinition parameter in method.Parameters)
                _ = (parameter.Constant, parameter.HasMarshalInfo);
        }
        foreach (MethodDefinition filler in type.Methods.Where(method => method.Name.EndsWith("_")))
        {
            string name = filler.Name.TrimEnd('_');
            if (!type.Methods.Any(method => method.Name == name && Shape(method) == Shape(filler)))
                filler.Name = name;
        }
    }

    static string Shape(MethodDefinition method) =>
        $"{method.GenericParameters.Count} {method.ReturnType} {string.Join(",", method.Parameters.Select(parameter => parameter.ParameterType))}";

    void Merge(TypeDefinition type, TypeDefinition real)
    {
        if (real.IsEnum || real.IsInterface || real.BaseType.Name == nameof(MulticastDelegate))
            return;
        bool realWins = real.IsValueType && type.Fields.All(field => field.IsStatic || field.FieldType.IsValueType);
        foreach (TypeDefinition nested in type.NestedTypes.ToList())
        {
            if (real.NestedTypes.FirstOrDefault(other => other.Name == nested.Name) is { } twin)
                Merge(nested, twin);
            else
            {
                type.NestedTypes.Remove(nested);
                real.NestedTypes.Add(nested);
                Adopt(nested, real.Module);
            }
        }
        foreach (FieldDefinition field in type.Fields.Where(field => field.IsStatic || !realWins).ToList())
        {
            if (
                real.Fields.Any(other =>
                    other.Name == field.Name && other.FieldType.FullName == field.FieldType.FullName
                )
            )
                continue;
            type.Fields.Remove(field);
            real.Fields.Add(field);
            repairs.Add(linker => linker.Repair(field, real.Module));
        }
        foreach (MethodDefinition method in type.Methods.ToList())
        {
            MethodDefinition twin = real.Methods.FirstOrDefault(other =>
                other.Name == method.Name && Shape(other) == Shape(method)
            );
            if (twin is null || method.Name == ".cctor")
                Move(method, real, twin);
            else if (!method.IsAbstract && (!realWins || natives.AreReachedBy(twin)))
                TakeBody(method, twin);
        }
    }

    void Move(MethodDefinition method, TypeDefinition real, MethodDefinition realInitialiser)
    {
        method.DeclaringType.Methods.Remove(method);
        real.Methods.Add(method);
        if (realInitialiser is not null)
        {
            (method.Name, method.IsRuntimeSpecialName, method.IsSpecialName) = ("InitialiseDouble", false, false);
            realInitialiser.Body.Instructions.Insert(0, Instruction.Create(OpCodes.Call, method));
        }
        repairs.Add(linker =>
        {
            linker.Repair(method, real.Module);
            if (method.IsAbstract)
                Bodies.Throw(method);
        });
    }

    void TakeBody(MethodDefinition method, MethodDefinition twin)
    {
        ILProcessor il = Bodies.Replace(twin);
        foreach (VariableDefinition variable in method.Body.Variables)
            twin.Body.Variables.Add(variable);
        foreach (ExceptionHandler handler in method.Body.ExceptionHandlers)
            twin.Body.ExceptionHandlers.Add(handler);
        foreach (Instruction instruction in method.Body.Instructions.ToList())
            il.Append(instruction);
        repairs.Add(linker => linker.Repair(twin.Body, twin.Module));
    }

    void Adopt(TypeDefinition type, ModuleDefinition module) => repairs.Add(linker => linker.Repair(type, module));
}
