using System;
using System.Linq;
using Mono.Cecil;
using Mono.Cecil.Cil;

/// <summary>The method bodies that the tool writes itself.</summary>
static class Bodies
{
    public static ILProcessor Replace(MethodDefinition method)
    {
        method.PInvokeInfo = null;
        method.IsPInvokeImpl = method.IsAbstract = false;
        method.ImplAttributes = MethodImplAttributes.IL;
        method.Body = new MethodBody(method) { InitLocals = true };
        return method.Body.GetILProcessor();
    }

    public static void Throw(MethodDefinition method)
    {
        TypeSystem system = method.Module.TypeSystem;
        var exception = new TypeReference("System", nameof(NotSupportedException), method.Module, system.CoreLibrary);
        ILProcessor il = Replace(method);
        il.Emit(OpCodes.Ldstr, $"Real-code mode does not model {method.FullName}.");
        il.Emit(
            OpCodes.Newobj,
            new MethodReference(".ctor", system.Void, exception) { HasThis = true, Parameters = { new(system.String) } }
        );
        il.Emit(OpCodes.Throw);
    }

    /// <summary>Returns an empty text or array, or else the default value.</summary>
    public static void DoNothing(MethodDefinition method)
    {
        ILProcessor il = Replace(method);
        TypeReference result = method.ReturnType;
        if (result.MetadataType == MetadataType.String)
            il.Emit(OpCodes.Ldstr, "");
        else if (result is ArrayType { IsVector: true } array)
        {
            il.Emit(OpCodes.Ldc_I4_0);
            il.Emit(OpCodes.Newarr, array.ElementType);
        }
        else if (result.MetadataType != MetadataType.Void)
        {
            method.Body.Variables.Add(new VariableDefinition(result));
            il.Emit(OpCodes.Ldloc_0);
        }
        il.Emit(OpCodes.Ret);
    }

    /// <summary>Lets <c>Minimap.instance.AddPin()</c> reach its replacement although there is no minimap.</summary>
    public static void AllowNullReceivers(ModuleDefinition module, Func<MethodReference, bool> isReplaced)
    {
        var code = module
            .GetTypes()
            .SelectMany(type => type.Methods)
            .Where(method => method.HasBody)
            .SelectMany(method => method.Body.Instructions);
        foreach (Instruction call in code)
            if (
                call.OpCode == OpCodes.Callvirt
                && isReplaced((MethodReference)call.Operand)
                && !((MethodReference)call.Operand).Resolve().IsAbstract
            )
                call.OpCode = OpCodes.Call;
    }
}
