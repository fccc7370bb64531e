using System.Collections.Generic;
using System.Linq;
using Mono.Cecil;
using Mono.Cecil.Cil;

/// <summary>Rewrites the references of code that was moved to another module. Types are matched by their full names.</summary>
sealed class Linker(IEnumerable<ModuleDefinition> modules)
{
    readonly ILookup<string, TypeDefinition> types = modules
        .SelectMany(module => module.GetTypes())
        .ToLookup(type => type.FullName);

    public void Repair(TypeDefinition type, ModuleDefinition module)
    {
        type.BaseType = Map(type.BaseType, module);
        RepairConstraints(type, module);
        foreach (InterfaceImplementation contract in type.Interfaces)
            contract.InterfaceType = Map(contract.InterfaceType, module);
        foreach (PropertyDefinition property in type.Properties)
            property.PropertyType = Map(property.PropertyType, module);
        foreach (EventDefinition member in type.Events)
            member.EventType = Map(member.EventType, module);
        foreach (FieldDefinition field in type.Fields)
            Repair(field, module);
        foreach (MethodDefinition method in type.Methods)
            Repair(method, module);
        foreach (TypeDefinition nested in type.NestedTypes)
            Repair(nested, module);
    }

    public void Repair(FieldDefinition field, ModuleDefinition module)
    {
        field.FieldType = Map(field.FieldType, module);
        for (int i = 0; i < field.CustomAttributes.Count; i++)
            field.CustomAttributes[i] = new CustomAttribute(Map(field.CustomAttributes[i].Constructor, module));
    }

    public void Repair(MethodDefinition method, ModuleDefinition module)
    {
        method.ReturnType = Map(method.ReturnType, module);
        RepairConstraints(method, module);
        foreach (ParameterDefinition parameter in method.Parameters)
            parameter.ParameterType = Map(parameter.ParameterType, module);
        for (int i = 0; i < method.Overrides.Count; i++)
            method.Overrides[i] = Map(method.Overrides[i], module);
        if (method.HasBody)
            Repair(method.Body, module);
    }

    public void Repair(MethodBody body, ModuleDefinition module)
    {
        foreach (VariableDefinition variable in body.Variables)
            variable.VariableType = Map(variable.VariableType, module);
        foreach (ExceptionHandler handler in body.ExceptionHandlers)
            handler.CatchType = Map(handler.CatchType, module);
        foreach (Instruction instruction in body.Instructions)
            instruction.Operand = instruction.Operand switch
            {
                TypeReference type => Map(type, module),
                MethodReference method => Map(method, module),
                FieldDefinition field when field.DeclaringType.Module == module => field,
                FieldReference field => new FieldReference(
                    field.Name,
                    Map(field.FieldType, module),
                    Map(field.DeclaringType, module)
                ),
                var other => other,
            };
    }

    void RepairConstraints(IGenericParameterProvider owner, ModuleDefinition module)
    {
        foreach (
            GenericParameterConstraint constraint in owner.GenericParameters.SelectMany(parameter =>
                parameter.Constraints
            )
        )
            constraint.ConstraintType = Map(constraint.ConstraintType, module);
    }

    MethodReference Map(MethodReference method, ModuleDefinition module)
    {
        if (method is GenericInstanceMethod instance)
        {
            var closed = new GenericInstanceMethod(Map(instance.ElementMethod, module));
            foreach (TypeReference argument in instance.GenericArguments)
                closed.GenericArguments.Add(Map(argument, module));
            return closed;
        }
        var copy = new MethodReference(method.Name, Map(method.ReturnType, module), Map(method.DeclaringType, module))
        {
            HasThis = method.HasThis,
            CallingConvention = method.CallingConvention,
        };
        foreach (GenericParameter parameter in method.GenericParameters)
            copy.GenericParameters.Add(new GenericParameter(parameter.Name, copy));
        foreach (ParameterDefinition parameter in method.Parameters)
            copy.Parameters.Add(new ParameterDefinition(Map(parameter.ParameterType, module)));
        return copy;
    }

    /// <summary>Only the position of a generic parameter is written, but Cecil wants it to have an owner in the module.</summary>
    static GenericParameter AtSamePosition(GenericParameter parameter, ModuleDefinition module)
    {
        var type = new TypeReference("", "Owner", module, module);
        IGenericParameterProvider owner =
            parameter.Type == GenericParameterType.Type ? type : new MethodReference("Owner", type, type);
        for (int i = 0; i <= parameter.Position; i++)
            owner.GenericParameters.Add(new GenericParameter(owner));
        return owner.GenericParameters[parameter.Position];
    }

    TypeReference Map(TypeReference type, ModuleDefinition module)
    {
        switch (type)
        {
            case null:
                return null;
            case GenericParameter parameter:
                return parameter.Module == module ? parameter : AtSamePosition(parameter, module);
            case ByReferenceType reference:
                return new ByReferenceType(Map(reference.ElementType, module));
            case PointerType pointer:
                return new PointerType(Map(pointer.ElementType, module));
            case PinnedType pinned:
                return new PinnedType(Map(pinned.ElementType, module));
            case ArrayType array:
                return new ArrayType(Map(array.ElementType, module), array.Rank);
            case RequiredModifierType modified:
                return new RequiredModifierType(Map(modified.ModifierType, module), Map(modified.ElementType, module));
            case GenericInstanceType instance:
                var closed = new GenericInstanceType(Map(instance.ElementType, module));
                foreach (TypeReference argument in instance.GenericArguments)
                    closed.GenericArguments.Add(Map(argument, module));
                return closed;
            default:
                var candidates = types[type.FullName]
                    .Where(found => found.Module == module || !type.Namespace.StartsWith("System"));
                return module.ImportReference(
                    candidates.OrderBy(found => found.Module != module).FirstOrDefault() ?? type
                );
        }
    }
}
