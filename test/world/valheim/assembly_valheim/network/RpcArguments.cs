/// <summary>Arguments travel untagged and are read by the handler's parameter types. Other types are dropped without a word, as in the game.</summary>
internal static class RpcArguments
{
    public static void Write(ZPackage package, object[] arguments)
    {
        foreach (object argument in arguments)
            switch (argument)
            {
                case int value:
                    package.Write(value);
                    break;
                case uint value:
                    package.Write(value);
                    break;
                case long value:
                    package.Write(value);
                    break;
                case float value:
                    package.Write(value);
                    break;
                case double value:
                    package.Write(value);
                    break;
                case bool value:
                    package.Write(value);
                    break;
                case string value:
                    package.Write(value);
                    break;
                case ZPackage value:
                    package.Write(value);
                    break;
                case Vector3 value:
                    package.Write(value);
                    break;
                case Quaternion value:
                    package.Write(value);
                    break;
                case ZDOID value:
                    package.Write(value);
                    break;
            }
    }

    public static void Call(Delegate handler, object sender, ZPackage package)
    {
        if (handler is Action<ZRpc, ZPackage> common)
        {
            common((ZRpc)sender, package.ReadPackage());
            return;
        }
        var arguments = new List<object> { sender };
        foreach (var parameter in handler.Method.GetParameters().Skip(1))
            if (Read(package, parameter.ParameterType) is { } value)
                arguments.Add(value);
        handler.DynamicInvoke(arguments.ToArray());
    }

    private static object Read(ZPackage package, Type type) =>
        type.Name switch
        {
            nameof(Int32) => package.ReadInt(),
            nameof(UInt32) => package.ReadUInt(),
            nameof(Int64) => package.ReadLong(),
            nameof(Single) => package.ReadSingle(),
            nameof(Double) => package.ReadDouble(),
            nameof(Boolean) => package.ReadBool(),
            nameof(String) => package.ReadString(),
            nameof(ZPackage) => package.ReadPackage(),
            nameof(Vector3) => package.ReadVector3(),
            nameof(Quaternion) => package.ReadQuaternion(),
            nameof(ZDOID) => package.ReadZDOID(),
            _ => null,
        };
}
