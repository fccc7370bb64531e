using System;
using System.IO;
using System.Linq;
using System.Text.Json;
using Mono.Cecil;

record Summary(string Name, string[] Types, string[] Guids);

/// <summary>Reads paths as JSON from standard input, and prints a <see cref="Summary"/> of each assembly.</summary>
static class Program
{
    static void Main()
    {
        var paths = JsonSerializer.Deserialize<string[]>(Console.OpenStandardInput());
        var options = new JsonSerializerOptions(JsonSerializerDefaults.Web);
        Console.Write(JsonSerializer.Serialize(paths.Select(Summarise), options));
    }

    static Summary Summarise(string path)
    {
        try
        {
            using var module = ModuleDefinition.ReadModule(new MemoryStream(File.ReadAllBytes(path)));
            var guids =
                from type in module.GetTypes()
                from attribute in type.CustomAttributes
                where attribute.AttributeType.FullName == "BepInEx.BepInPlugin"
                select (string)attribute.ConstructorArguments[0].Value;
            return new(
                module.Assembly.Name.Name,
                module.Types.Select(type => type.FullName).ToArray(),
                guids.ToArray()
            );
        }
        catch (Exception)
        {
            // Cecil does not validate, so a native or damaged DLL can throw anything. BepInEx loads neither.
            return new("", [], []);
        }
    }
}
