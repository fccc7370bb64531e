using System;
using System.Diagnostics;
using System.IO;
using System.Linq;
using System.Reflection.PortableExecutable;
using System.Text.Json;
using System.Threading.Tasks;
using Mono.Cecil;

record Job(string[] Plugins, string[] Libraries, bool LacksCorlib, double SecondsEach);

/// <summary>
/// Reads a <see cref="Job"/> as JSON from standard input, and prints "started" and then a line with the
/// <see cref="Report"/> of each plugin.
/// </summary>
static class Program
{
    static void Main()
    {
        var options = new JsonSerializerOptions(JsonSerializerDefaults.Web);
        var job = JsonSerializer.Deserialize<Job>(Console.OpenStandardInput(), options);
        using var libraries = new Libraries(job.Libraries);
        Console.WriteLine("started");
        foreach (string path in job.Plugins)
        {
            var report = WithinLimit(job.SecondsEach, () => Check(path, libraries, job.LacksCorlib));
            Console.WriteLine(JsonSerializer.Serialize(report, options));
        }
    }

    /// <summary>A damaged file can send Cecil round for ever. Processor time is counted, so a busy machine is no harm.</summary>
    static Report WithinLimit(double seconds, Func<Report> check)
    {
        static double Spent() => Process.GetCurrentProcess().TotalProcessorTime.TotalSeconds;
        double limit = Spent() + seconds;
        var running = Task.Run(check);
        while (!running.Wait(200))
        {
            if (Spent() > limit)
                Environment.Exit(1);
        }
        return running.Result;
    }

    static Report Check(string path, Libraries libraries, bool lacksCorlib)
    {
        var report = new Report(path);
        bool wasRead = false;
        try
        {
            if (IsNative(path))
            {
                report.Notes.Add("This is a native library, not a plugin, and was not checked.");
                return report;
            }
            using var module = libraries.Read(path).MainModule;
            ReadWhole(module);
            wasRead = true;
            libraries.AddPackedIn(module);
            var plugin = new Plugin(module, report, libraries, lacksCorlib);
            new ReferenceCheck(plugin).Run();
            foreach (var type in module.GetTypes())
            {
                plugin.Attempt(() => new InheritanceCheck(plugin, type).Run());
                plugin.Attempt(() => new PatchCheck(plugin, type).Run());
            }
        }
        catch (Exception)
        {
            // Cecil does not validate, so a damaged file can throw anything.
            report.Faults.Add(
                wasRead
                    ? "The check could not finish. This file, or an assembly that it uses, may be damaged."
                    : "This is not a readable .NET assembly."
            );
        }
        return report;
    }

    /// <summary>Some mods ship one beside their plugin, and BepInEx passes over it.</summary>
    static bool IsNative(string path)
    {
        using var file = new PEReader(File.OpenRead(path));
        return file.PEHeaders.PEHeader is { CorHeaderTableDirectory.Size: 0 };
    }

    /// <summary>Cecil reads each part at its first use.</summary>
    static void ReadWhole(ModuleDefinition module)
    {
        _ = (module.GetTypeReferences().Count(), module.GetMemberReferences().Count());
        foreach (var method in module.GetTypes().SelectMany(type => type.Methods))
            _ = method.Body;
    }
}
