using System;
using System.Runtime.CompilerServices;

namespace ValheimTs;

/// <summary>An array or a typed array whose item type is not known.</summary>
internal interface IJsList
{
    int Length { get; }

    object BoxedItem(int index);
}

internal interface IJsArray : IJsList
{
    void NoteNulls(int nullDepths);

    void Freeze();

    void PushBoxed(object item);
}

/// <summary>A JS array or tuple. This part holds its storage and the members that change it.</summary>
internal partial class JsArray<T> : IJsArray
{
    private T[] items;
    private int count;

    /// <summary>Where an absent item is null and not undefined: see <see cref="Js.Boxed"/>.</summary>
    private ushort nullDepths;
    private bool isFrozen;

    public JsArray() => items = Array.Empty<T>();

    /// <summary>Takes ownership of <paramref name="items"/>.</summary>
    public JsArray(T[] items)
    {
        this.items = items;
        count = items.Length;
    }

    public static JsArray<T> Filled(double length, T value) =>
        new JsArray<T>(new T[JsIndex.ArrayLength(length)]).Fill(value);

    public int Length
    {
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        get => count;
    }

    public T this[int index]
    {
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        get
        {
            if ((uint)index >= (uint)count)
                JsIndex.ThrowNoItem(index, count);
            return items[index];
        }
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        set
        {
            if ((uint)index < (uint)count)
                items[index] = value;
            else
                Append(index, value);
        }
    }

    /// <summary>For a loop that has just compared the index with the length.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public T ItemInside(int index) => items[index];

    public T this[double index]
    {
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        get
        {
            int whole = (int)index;
            if ((uint)whole >= (uint)count || whole != index)
                JsIndex.ThrowNoItem(index, count);
            return items[whole];
        }
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        set
        {
            int whole = (int)index;
            if ((uint)whole < (uint)count && whole == index)
                items[whole] = value;
            else
                Append(index, value);
        }
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public bool TryGet(int index, out T value)
    {
        if ((uint)index < (uint)count)
        {
            value = items[index];
            return true;
        }
        value = default;
        return false;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public bool TryGet(double index, out T value)
    {
        int whole = (int)index;
        return TryGet(whole == index ? whole : -1, out value);
    }

    public bool TryAt(double index, out T value) => TryGet(JsIndex.FromEitherEnd(index, count), out value);

    object IJsList.BoxedItem(int index) => Js.Boxed(items[index], nullDepths);

    void IJsArray.NoteNulls(int depths) => nullDepths |= (ushort)depths;

    void IJsArray.Freeze() => isFrozen = true;

    void IJsArray.PushBoxed(object item) => Push(Js.Unboxed<T>(item));

    public JsArray<T> Writable() => isFrozen ? throw JsTypeError.Of("Cannot change a frozen array") : this;

    public void SetLength(double length)
    {
        int wanted = JsIndex.ArrayLength(length);
        if (wanted <= count)
        {
            Truncate(wanted);
            return;
        }
        if (default(T) != null)
            throw JsRangeError.Of("An array of numbers, booleans or structs cannot have holes");
        Reserve(wanted);
        count = wanted;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public int Push(T item)
    {
        int index = count;
        if (index == items.Length)
            Reserve(index + 1);
        items[index] = item;
        return count = index + 1;
    }

    public int Push(params T[] added) => Replace(count, 0, added, added.Length);

    public int PushAll(JsArray<T> added) => Replace(count, 0, added.items, added.count);

    public int Unshift(params T[] added) => Replace(0, 0, added, added.Length);

    public bool TryPop(out T value)
    {
        if (!TryGet(count - 1, out value))
            return false;
        items[--count] = default;
        return true;
    }

    public bool TryShift(out T value)
    {
        if (!TryGet(0, out value))
            return false;
        Array.Copy(items, 1, items, 0, --count);
        items[count] = default;
        return true;
    }

    public JsArray<T> Splice(double start) => Splice(start, count);

    public JsArray<T> Splice(double start, double? deleteCount, params T[] added)
    {
        int from = JsIndex.Relative(start, count);
        var removed = Copy(from, from + JsIndex.Clamp(deleteCount ?? 0, count - from));
        Replace(from, removed.count, added, added.Length);
        return removed;
    }

    public JsArray<T> Reverse()
    {
        Reverse(items, 0, count);
        return this;
    }

    public JsArray<T> Fill(T value, double? start = null, double? end = null)
    {
        int to = JsIndex.Relative(end ?? count, count);
        for (int index = JsIndex.Relative(start ?? 0, count); index < to; index++)
            items[index] = value;
        return this;
    }

    // The framework's Array.Reverse is not generic in 4.7.2, and may box each item.
    private static void Reverse(T[] items, int from, int to)
    {
        for (int low = from, high = to - 1; low < high; low++, high--)
        {
            T held = items[low];
            items[low] = items[high];
            items[high] = held;
        }
    }

    private void Append(double index, T value)
    {
        if (index != count)
        {
            throw JsRangeError.Of($"Cannot set index {Js.Text(index)} of an array of length {Js.Text(count)}");
        }
        Push(value);
    }

    private int Replace(int start, int removedCount, T[] added, int addedCount)
    {
        int length = count - removedCount + addedCount;
        Reserve(length);
        Array.Copy(items, start + removedCount, items, start + addedCount, count - start - removedCount);
        Array.Copy(added, 0, items, start, addedCount);
        if (length < count)
            Truncate(length);
        return count = length;
    }

    private void Truncate(int length)
    {
        Array.Clear(items, length, count - length);
        count = length;
    }

    private void Reserve(int capacity)
    {
        if (capacity > items.Length)
            Array.Resize(ref items, Math.Max(capacity, Math.Max(4, items.Length * 2)));
    }
}
