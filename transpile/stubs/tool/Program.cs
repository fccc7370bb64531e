using System;
using System.IO;
using System.Text.Json;

/// <summary>
/// <c>read JOB OUTPUT</c> lists assemblies as manifest rows. <c>write JOB FOLDER</c> makes reference assemblies.
/// Each job is a JSON file.
/// </summary>
static class Program
{
    const int UnreadableAssembly = 2;

    static int Main(string[] args)
    {
        string job = File.ReadAllText(args[1]);
        if (args[0] == "write")
        {
            new ReferenceWriter(Parse<WriteJob>(job)).WriteTo(args[2]);
            return 0;
        }

        using var output = new StreamWriter(args[2]) { NewLine = "\n" };
        foreach (var source in Parse<AssemblySource[]>(job))
        {
            try
            {
                foreach (string row in new AssemblyLister(source).Rows())
                    output.WriteLine(row);
            }
            catch (Exception error) when (error is BadImageFormatException or IOException)
            {
                Console.Error.Write(source.Path);
                return UnreadableAssembly;
            }
        }
        return 0;
    }

    static T Parse<T>(string json) =>
        JsonSerializer.Deserialize<T>(json, new JsonSerializerOptions(JsonSerializerDefaults.Web));
}
