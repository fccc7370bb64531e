// Runs each kernel as emitted and as written by hand, in turns, and prints one line for each.
using System;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using HarmonyLib;
using UnityEngine;

static class Race
{
    const int Rounds = 60,
        CallsPerRound = 100,
        ThreadCpuClock = 3;

    static readonly Func<long> AllocatedBytes =
        (Func<long>)Delegate.CreateDelegate(typeof(Func<long>), typeof(GC), "GetAllocatedBytesForCurrentThread");

    static void Main(string[] args)
    {
        var plugin = Assembly.LoadFrom(args[0]);
        var emitted = plugin.GetType("KernelsMod.ModModule");
        emitted.GetMethod("Initialise").Invoke(null, null);
        ByHand.Initialise();
        foreach (var name in new[] { "nearest", "countedLoops", "mapByNumber", "mapByString", "filterAndSort" })
        {
            Compare(name, Kernel(emitted, name), Kernel(typeof(ByHand), name));
        }

        var feature = plugin.GetType("KernelsMod.LeashFeature").GetField("State").GetValue(null);
        feature.GetType().GetField("IsOn").SetValue(feature, true);
        var harmony = new Harmony("bench");
        harmony.CreateClassProcessor(plugin.GetType("KernelsMod.HerdAcceptsEmittedPostfix")).Patch();
        harmony.CreateClassProcessor(typeof(LeashPatch)).Patch();
        var herd = new Herd();
        Compare("patch", CountAccepted(herd.AcceptsEmitted), CountAccepted(herd.AcceptsByHand));
    }

    static Func<double> Kernel(Type type, string name) =>
        (Func<double>)Delegate.CreateDelegate(typeof(Func<double>), type, name);

    static Func<double> CountAccepted(Func<Vector3, bool> accepts) =>
        () =>
        {
            var count = 0;
            for (var x = 0; x < 1000; x++)
                count += accepts(new Vector3(x / 50f, 0, 0)) ? 1 : 0;
            return count;
        };

    static void Compare(string name, Func<double> emitted, Func<double> byHand)
    {
        if (emitted() != byHand())
            throw new Exception($"{name} gives {emitted()} as emitted and {byHand()} by hand");
        var rounds = Enumerable.Range(0, Rounds).Select(_ => (emitted: Time(emitted), byHand: Time(byHand))).ToArray();
        var ratios = rounds.Select(round => (double)round.emitted / round.byHand).OrderBy(ratio => ratio).ToArray();
        System.Console.WriteLine(
            FormattableString.Invariant(
                $"{name, -14} {ratios[Rounds / 2]:F2}x {Bytes(emitted), 10} {Bytes(byHand), 10}"
            )
        );
    }

    static long Time(Func<double> kernel)
    {
        var start = Nanoseconds();
        for (var call = 0; call < CallsPerRound; call++)
            kernel();
        return Nanoseconds() - start;
    }

    static long Bytes(Func<double> kernel)
    {
        var before = AllocatedBytes();
        kernel();
        return AllocatedBytes() - before;
    }

    static long Nanoseconds()
    {
        var time = new long[2];
        clock_gettime(ThreadCpuClock, time);
        return time[0] * 1_000_000_000 + time[1];
    }

    [DllImport("libc")]
    static extern int clock_gettime(int clock, long[] time);
}
