using System;
using System.IO;
using System.Linq;
using Mono.Cecil;

/// <summary>
/// <c>unity INPUT OUTPUT LIST DOUBLE...</c> gives Unity's modules a managed native side.
/// <c>open INPUT OUTPUT NAME...</c> makes copies with every member public, to compile against.
/// <c>game INPUT OUTPUT LIST OTHER_LIST HARNESS NAME...</c> connects the game to the harness's stand-ins.
/// INPUT is a list of folders, and OUTPUT a folder that receives the changed assemblies.
/// </summary>
static class Program
{
    static readonly DefaultAssemblyResolver Resolver = new();

    static int Main(string[] args)
    {
        string[] folders = args[1].Split(Path.PathSeparator);
        foreach (string folder in folders)
            Resolver.AddSearchDirectory(folder);
        ModuleDefinition Named(string name) =>
            Read(folders.Select(folder => Path.Combine(folder, name + ".dll")).First(File.Exists));
        try
        {
            ModuleDefinition[] changed = args[0] switch
            {
                "unity" => CompleteUnity(new InertList(args[3]), args.Skip(4).Select(Read).ToArray(), Named),
                "open" => args.Skip(3).Select(Named).Select(Publicise).ToArray(),
                _ => ConnectGame(
                    new InertList(args[3]),
                    new InertList(args[4]),
                    Read(args[5]),
                    args.Skip(6).Select(Named).ToArray()
                ),
            };
            foreach (ModuleDefinition module in changed)
                module.Write(Path.Combine(args[2], module.Assembly.Name.Name + ".dll"));
            return 0;
        }
        catch (MissingMemberException error)
        {
            Console.Error.WriteLine(error.Message);
            return 2;
        }
    }

    static ModuleDefinition Read(string path) =>
        ModuleDefinition.ReadModule(path, new ReaderParameters { AssemblyResolver = Resolver });

    static ModuleDefinition[] CompleteUnity(
        InertList inert,
        ModuleDefinition[] doubles,
        Func<string, ModuleDefinition> named
    )
    {
        var used = named("assembly_valheim")
            .AssemblyReferences.Select(reference => reference.Name)
            .Where(name => name.StartsWith("UnityEngine."));
        var modules = doubles
            .Select(module => module.Assembly.Name.Name)
            .Union(inert.Assemblies)
            .Union(used)
            .ToDictionary(name => name, named);
        var natives = new Natives(modules.Values);
        natives.Refuse();
        inert.Silence(modules.Values);
        var graft = new Graft(natives, modules.Values);
        foreach (ModuleDefinition source in doubles)
            graft.Add(source, modules[source.Assembly.Name.Name]);
        graft.Relink();
        return modules.Values.ToArray();
    }

    static ModuleDefinition[] ConnectGame(
        InertList inert,
        InertList inertUnity,
        ModuleDefinition harness,
        ModuleDefinition[] game
    )
    {
        inert.Silence(game);
        var standIns = new StandIns(harness, game);
        foreach (ModuleDefinition module in game)
            Bodies.AllowNullReceivers(module, method =>
                inert.Covers(method) || inertUnity.Covers(method) || standIns.Replaces(method)
            );
        return game;
    }

    static ModuleDefinition Publicise(ModuleDefinition module)
    {
        foreach (TypeDefinition type in module.GetTypes())
        {
            if (type.IsNested)
                type.IsNestedPublic = true;
            else
                type.IsPublic = true;
            foreach (MethodDefinition method in type.Methods)
                method.IsPublic = true;
            foreach (
                FieldDefinition field in type.Fields.Where(field =>
                    type.Events.All(member => member.Name != field.Name)
                )
            )
                field.IsPublic = true;
        }
        return module;
    }
}
