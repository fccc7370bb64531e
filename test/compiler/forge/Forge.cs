// A made-up corner of the game, with one member for each kind of call. UPDATED is the same after a game update.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.Runtime.CompilerServices;
using UnityEngine;

public interface IBellows
{
    float Blow(int strokes);
}

public interface IGauge
{
    float Level { get; }
}

public interface IRack
{
    bool TryTake(int slot, ref float load, out string tool);
}

public enum Metal
{
    Tin = 1,
    Iron = 2,
    Silver = 4,
}

public struct Ingot
{
    public Metal m_metal;
    public float m_weight;
}

public class Forge
{
    public delegate void Struck(float force);

    public static Forge instance = new Forge();
    public event Struck OnStruck;
    public Func<int, string> m_describe;
    public IGauge m_gauge;
    public List<int> m_counts = new() { 3, 1 };
    public Dictionary<string, Ingot> m_shelf = new();
    public byte[] m_marks = { 7, 200 };
    public long m_owner = 9007199254740993;
    private float m_heat = 0.5f;

    public string Store(int value) => "int " + value;

    public string Store(float value) => "float " + value.ToString(CultureInfo.InvariantCulture);

    public string Kinds(params object[] values) =>
        string.Join(" ", Array.ConvertAll(values, value => value?.GetType().Name ?? "null"));

    public string NameOf<T>() => typeof(T).Name;

    public float Pump(IBellows bellows) => bellows.Blow(2);

    public float Read() => m_gauge.Level;

    public void Strike(float force) => OnStruck?.Invoke(force);

    public void Double(ref float value) => value *= 2;

    public Forge Neighbour() => null;

#if UPDATED
    public Forge(string name = "old", int size = 4) => m_name = name + size;

    public string Label(string text, bool loud = false, bool secret = true, bool twice = false) =>
        $"{text} {loud} {secret} {twice}";

    public bool TryWeigh(string key, out float weight, float scale = 2) => (weight = key.Length * scale) > 0;

    public string Flags(bool x = false, bool y = false) => "ambiguous";

    [MethodImpl(MethodImplOptions.NoInlining)]
    public int Melt(bool quickly = false, int ore = 0) => ore * 10;

    [MethodImpl(MethodImplOptions.NoInlining)]
    public int Cool(int renamed, bool gently = true) => renamed;

    public int Quench(int litres, bool required) => litres;
#else
    public Forge(string name = "old") => m_name = name;

    public string Label(string text, bool loud = false, bool twice = false) => $"{text} {loud} {twice}";

    public bool TryWeigh(string key, out float weight) => (weight = key.Length) > 0;

    public string Flags(bool only = false) => "plain";

    [MethodImpl(MethodImplOptions.NoInlining)]
    public int Melt(int ore = 0) => ore * 10;

    [MethodImpl(MethodImplOptions.NoInlining)]
    public int Cool(int degrees) => degrees;

    public int Quench(int litres) => litres;
#endif

    public string m_name;

    [MethodImpl(MethodImplOptions.NoInlining)]
    public int Polish(int turns) => turns;

    [MethodImpl(MethodImplOptions.NoInlining)]
    public int Temper(int turns) => turns;
}

/// <summary>For patches of every kind.</summary>
public class Anvil
{
    public static Anvil instance = new Anvil();
    public List<string> m_order = new();
    public Blade m_blade;

    public int Fold(int times) => times == 0 ? 1 : 2 * Fold(times - 1);

    public int Crack(int force) => force > 9 ? throw new InvalidOperationException("cracked") : force;

    public string Ring() => string.Join(" ", m_order);

    public float Weigh(float ore) => ore * 3f;

    public float Measure(float ore) => ore * 3f;

    public float Gauge(float ore) => ore * 3f;

    public int HitLeft(int force) => force;

    public int HitRight(bool hard, int force) => force;

    public float HitFlat(float force) => force;

    public float Draw(float length) => length;

    public int Bend(int degrees) => degrees;

    public int? m_dents;

    public string Fetch(IRack rack, int slot)
    {
        float load = 10;
        return $"{rack.TryTake(slot, ref load, out string tool)} {load} {tool}";
    }

    public string Try()
    {
        float edge = 10;
        m_blade.Hone(2, ref edge, out string sound);
        return $"{m_blade.Name} {m_blade.Price(3)} {edge} {sound} {m_blade.m_length}";
    }
}

public abstract class Blade
{
    public readonly int m_length;

    protected Blade(int length, string maker = "nobody") => m_length = length + maker.Length;

    public abstract string Name { get; }

    public virtual void Hone(int strokes, ref float edge, out string sound) => (edge, sound) = (edge + strokes, "hiss");

#if UPDATED
    public virtual int Price(int each, bool haggle = false) => each;
#else
    public enum Grade
    {
        Rough,
        Fine,
    }

    public virtual int Price(int each) => each;
#endif
}

public struct Alloy
{
    public float m_tin;

    public void Add(float tin) => m_tin += tin;
}
