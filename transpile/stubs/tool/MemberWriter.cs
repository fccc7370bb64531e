using System.Linq;
using Mono.Cecil;
using Mono.Cecil.Rocks;

/// <summary>Fills one type of a reference assembly.</summary>
class MemberWriter(TypeTable table, TypeDefinition type)
{
    public const string Extension = "System.Runtime.CompilerServices.ExtensionAttribute";

    public void Write(TypeModel model)
    {
        Constrain(type, model.Generics, null);
        if (model.Kind == "delegate")
            AddDelegateConstructor();
        foreach (var member in model.Members)
        {
            if (member.Kind == "field")
                AddField(member);
            else
                AddMethod(member);
        }

        if (model.Members.Any(member => member.Role == "extension"))
            Mark(type, Extension);
        var indexer = type.Properties.FirstOrDefault(property => property.HasParameters);
        if (indexer != null)
            Mark(type, "System.Reflection.DefaultMemberAttribute", ("string", indexer.Name));
    }

    public static void DeclareGenerics(IGenericParameterProvider owner, GenericModel[] generics)
    {
        foreach (var generic in generics)
        {
            var parameter = new GenericParameter(generic.Name, owner);
            foreach (string keyword in generic.Keywords)
            {
                parameter.Attributes |= keyword switch
                {
                    "out" => GenericParameterAttributes.Covariant,
                    "in" => GenericParameterAttributes.Contravariant,
                    "class" => GenericParameterAttributes.ReferenceTypeConstraint,
                    "struct" => GenericParameterAttributes.NotNullableValueTypeConstraint,
                    _ => GenericParameterAttributes.DefaultConstructorConstraint,
                };
            }
            owner.GenericParameters.Add(parameter);
        }
    }

    void Constrain(IGenericParameterProvider owner, GenericModel[] generics, MethodDefinition method)
    {
        foreach (var (parameter, generic) in owner.GenericParameters.Zip(generics))
        {
            foreach (var bound in generic.Bounds)
                parameter.Constraints.Add(new(table.Import(bound, type, method)));
        }
    }

    void AddField(MemberModel model)
    {
        var access = model.IsProtected ? FieldAttributes.Family : FieldAttributes.Public;
        var field = new FieldDefinition(model.Name, access, table.Import(model.Type, type));
        field.IsStatic = model.IsStatic;
        if (model.Constant == null)
        {
            field.IsInitOnly = model.IsReadonly;
        }
        else
        {
            field.IsLiteral = field.HasDefault = true;
            field.Constant = table.Constant(model.Constant, model.Type);
        }
        type.Fields.Add(field);
    }

    void AddMethod(MemberModel model)
    {
        var attributes = MethodAttributes.HideBySig;
        attributes |= model.IsProtected ? MethodAttributes.Family : MethodAttributes.Public;
        if (model.IsStatic)
            attributes |= MethodAttributes.Static;
        // An override gets a slot of its own, so a call binds to the very member that the manifest lists.
        if (model.Dispatch != "direct")
            attributes |= MethodAttributes.Virtual | MethodAttributes.NewSlot;
        if (model.Dispatch == "abstract")
            attributes |= MethodAttributes.Abstract;
        if (model.Role is not ("plain" or "extension"))
            attributes |= MethodAttributes.SpecialName;
        if (model.Role == "constructor")
            attributes |= MethodAttributes.RTSpecialName;

        var method = new MethodDefinition(model.Name, attributes, table.Import("void", type.Module));
        type.Methods.Add(method);
        DeclareGenerics(method, model.Generics);
        Constrain(method, model.Generics, method);
        method.ReturnType = table.Import(model.Returns, type, method);
        foreach (var parameter in model.Parameters)
            method.Parameters.Add(Parameter(parameter, method));

        if (model.Role == "extension")
            Mark(method, Extension);
        if (model.Role == "getter")
            Property(method, method.ReturnType, method.Parameters.Count).GetMethod = method;
        if (model.Role == "setter")
            Property(method, method.Parameters[^1].ParameterType, method.Parameters.Count - 1).SetMethod = method;
        if (model.Role == "adder")
            Event(method).AddMethod = method;
        if (model.Role == "remover")
            Event(method).RemoveMethod = method;
    }

    ParameterDefinition Parameter(ParameterModel model, MethodDefinition method)
    {
        var parameterType = table.Import(model.Type, type, method);
        if (model.Passing is "ref" or "out" or "in")
            parameterType = parameterType.MakeByReferenceType();
        var parameter = new ParameterDefinition(model.Name, ParameterAttributes.None, parameterType)
        {
            IsOut = model.Passing == "out",
            IsIn = model.Passing == "in",
        };
        if (model.Passing == "in")
            Mark(parameter, "System.Runtime.CompilerServices.IsReadOnlyAttribute");
        if (model.Passing == "params")
            Mark(parameter, "System.ParamArrayAttribute");
        if (model.Default != null)
        {
            parameter.IsOptional = parameter.HasDefault = true;
            parameter.Constant = table.Constant(model.Default, model.Type);
        }
        return parameter;
    }

    PropertyDefinition Property(MethodDefinition accessor, TypeReference valueType, int indexCount)
    {
        string name = AccessedName(accessor);
        var indices = accessor.Parameters.Take(indexCount).Select(index => index.ParameterType.FullName);
        var property = type.Properties.FirstOrDefault(known =>
            known.Name == name && known.Parameters.Select(index => index.ParameterType.FullName).SequenceEqual(indices)
        );
        if (property != null)
            return property;
        property = new(name, PropertyAttributes.None, valueType) { HasThis = accessor.HasThis };
        type.Properties.Add(property);
        return property;
    }

    EventDefinition Event(MethodDefinition accessor)
    {
        string name = AccessedName(accessor);
        var found = type.Events.FirstOrDefault(known => known.Name == name);
        if (found != null)
            return found;
        found = new(name, EventAttributes.None, accessor.Parameters[0].ParameterType);
        type.Events.Add(found);
        return found;
    }

    static string AccessedName(MethodDefinition accessor) => accessor.Name[(accessor.Name.IndexOf('_') + 1)..];

    void AddDelegateConstructor()
    {
        var attributes =
            MethodAttributes.Public
            | MethodAttributes.HideBySig
            | MethodAttributes.SpecialName
            | MethodAttributes.RTSpecialName;
        var constructor = new MethodDefinition(".ctor", attributes, table.Import("void", type.Module));
        constructor.IsRuntime = true;
        constructor.Parameters.Add(new(table.Import("object", type.Module)));
        constructor.Parameters.Add(new(table.Import("System.IntPtr", type.Module)));
        type.Methods.Add(constructor);
    }

    void Mark(ICustomAttributeProvider target, string attribute, params (string, object)[] arguments) =>
        target.CustomAttributes.Add(table.Attribute(attribute, type.Module, arguments));
}
