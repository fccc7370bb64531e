using System;
using System.IO;
using System.Linq;
using System.Text.Json;

record Job(string[] Plugins, string[] Libraries);

/// <summary>
/// Reads a <see cref="Job"/> as JSON from standard input, and prints a <see cref="Report"/> for each plugin.
/// </summary>
static class Program
{
    static void Main()
    {
        var options = new JsonSerializerOptions(JsonSerializerDefaults.Web);
        var job = JsonSerializer.Deserialize<Job>(Console.OpenStandardInput(), options);
        using var libraries = new Libraries(job.Libraries);
        Console.Write(JsonSerializer.Serialize(job.Plugins.Select(path => Check(path, libraries)), options));
    }

    static Report Check(string path, Libraries libraries)
    {
        var report = new Report(path);
        try
        {
            using var module = libraries.Read(path).MainModule;
            var plugin = new Plugin(module, report);
            new ReferenceCheck(plugin).Run();
            foreach (var type in module.GetTypes())
            {
                plugin.Attempt(() => new InheritanceCheck(plugin, type).Run());
                plugin.Attempt(() => new PatchCheck(plugin, type).Run());
            }
        }
        catch (Exception error) when (Libraries.MeansUnreadable(error))
        {
            report.Faults.Add("This is not a readable .NET assembly.");
        }
        return report;
    }
}
