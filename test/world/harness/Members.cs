namespace TestWorld;

/// <summary>Reaches members by name, private ones included.</summary>
internal static class Members
{
    public const BindingFlags Declared =
        BindingFlags.Public
        | BindingFlags.NonPublic
        | BindingFlags.Instance
        | BindingFlags.Static
        | BindingFlags.DeclaredOnly;

    public static IEnumerable<MemberInfo> Named(Type type, string name) =>
        type is null
            ? Enumerable.Empty<MemberInfo>()
            : type.GetMember(name, Declared).Concat(Named(type.BaseType, name));

    public static Type TypeNamed(string name) =>
        Plugins
            .Loaded.Concat(AppDomain.CurrentDomain.GetAssemblies())
            .Select(assembly => assembly.GetType(name) ?? assembly.GetType("UnityEngine." + name))
            .FirstOrDefault(type => type is not null)
        ?? throw new TypeLoadException($"There is no type {name}.");

    public static T New<T>(params object[] arguments) =>
        (T)Activator.CreateInstance(typeof(T), Declared & ~BindingFlags.Static, null, arguments, null);

    /// <summary>The target is an object, or a Type for a static member.</summary>
    public static object Get(object target, string name) =>
        Find(target, name).First() switch
        {
            FieldInfo field => field.GetValue(target),
            var property => ((PropertyInfo)property).GetValue(target),
        };

    public static void Set(object target, string name, object value) =>
        Find(target, name).OfType<FieldInfo>().First().SetValue(target, value);

    public static object Call(object target, string name, params object[] arguments) =>
        Find(target, name)
            .OfType<MethodInfo>()
            .First(method =>
                method.GetParameters() is var parameters
                && parameters.Length == arguments.Length
                && parameters
                    .Zip(arguments, (parameter, argument) =>
                        argument is null || parameter.ParameterType.IsInstanceOfType(argument)
                    )
                    .All(fits => fits)
            )
            .Invoke(target, arguments);

    public static MemberInfo[] Find(object target, string name)
    {
        Type type = target as Type ?? target.GetType();
        MemberInfo[] found = Named(type, name).ToArray();
        return found.Length > 0 ? found : throw new MissingMemberException(type.Name, name);
    }
}
