using System;
using System.Collections.Generic;
using System.Linq;
using Mono.Cecil;
using Mono.Cecil.Cil;

/// <summary>Sends the game's methods to the harness's <c>[Replaces]</c> and <c>[Precedes]</c> methods.</summary>
sealed class StandIns
{
    readonly HashSet<string> replaced = new();

    public StandIns(ModuleDefinition harness, ModuleDefinition[] game)
    {
        var marked =
            from standIn in harness.GetTypes().SelectMany(type => type.Methods)
            from mark in standIn.CustomAttributes
            where mark.AttributeType.Name is "ReplacesAttribute" or "PrecedesAttribute"
            select (standIn, mark);
        foreach (var (standIn, mark) in marked)
        {
            var (typeName, name) = (
                ((TypeReference)mark.ConstructorArguments[0].Value).FullName,
                (string)mark.ConstructorArguments[1].Value
            );
            MethodDefinition[] targets = game.Select(module => module.GetType(typeName))
                .Where(type => type is not null)
                .SelectMany(type => type.Methods)
                .Where(method => method.Name == name && Fits(standIn, method))
                .ToArray();
            if (targets.Length == 0)
                throw new MissingMemberException($"This game has no {typeName}.{name} that fits {standIn.FullName}.");
            foreach (MethodDefinition target in targets)
                if (mark.AttributeType.Name == "ReplacesAttribute")
                    Replace(target, standIn);
                else
                    Precede(target, standIn);
        }
    }

    public bool Replaces(MethodReference method) => replaced.Contains(method.FullName);

    static IEnumerable<ParameterDefinition> ArgumentsOf(MethodDefinition method) =>
        method.HasThis ? method.Parameters.Prepend(method.Body.ThisParameter) : method.Parameters;

    static bool Fits(MethodDefinition standIn, MethodDefinition target) =>
        ArgumentsOf(target)
            .Take(standIn.Parameters.Count)
            .Select(TypeName)
            .SequenceEqual(standIn.Parameters.Select(TypeName));

    static string TypeName(ParameterDefinition parameter) => parameter.ParameterType.FullName;

    static List<Instruction> Call(MethodDefinition target, MethodDefinition standIn) =>
        [
            .. ArgumentsOf(target)
                .Take(standIn.Parameters.Count)
                .Select(argument => Instruction.Create(OpCodes.Ldarg, argument)),
            Instruction.Create(OpCodes.Call, target.Module.ImportReference(standIn)),
        ];

    void Replace(MethodDefinition target, MethodDefinition standIn)
    {
        if (target.ReturnType.FullName != standIn.ReturnType.FullName)
            throw new MissingMemberException($"{standIn.FullName} does not return what {target.FullName} does.");
        ILProcessor il = Bodies.Replace(target);
        Call(target, standIn).ForEach(il.Append);
        il.Emit(OpCodes.Ret);
        if (!target.IsVirtual)
            replaced.Add(target.FullName);
    }

    static void Precede(MethodDefinition target, MethodDefinition standIn)
    {
        Instruction first = target.Body.Instructions[0];
        List<Instruction> code = Call(target, standIn);
        if (standIn.ReturnType.MetadataType == MetadataType.Boolean)
            code.AddRange([Instruction.Create(OpCodes.Brtrue, first), Instruction.Create(OpCodes.Ret)]);
        foreach (Instruction instruction in code)
            target.Body.GetILProcessor().InsertBefore(first, instruction);
    }
}
