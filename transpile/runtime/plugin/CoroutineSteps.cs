using System;
using System.Collections;

namespace ValheimTs;

/// <summary>A generator as Unity's <c>StartCoroutine</c> takes it. An exception is logged once, and ends it.</summary>
internal sealed class CoroutineSteps<T>(JsIterator<T> generator, string location) : IEnumerator
{
    public object Current { get; private set; }

    public bool MoveNext()
    {
        try
        {
            bool goesOn = generator.TryNext(null, out T item);
            Current = item is JsNull ? null : Awaitable(item);
            return goesOn;
        }
        catch (Exception exception)
        {
            Guard.Report(location, exception);
            return false;
        }
    }

    public void Reset() => throw new NotSupportedException();

    /// <summary>As in C#, a coroutine that yields another waits for it. Unity would only wait for a frame.</summary>
    object Awaitable(object item)
    {
        if (
            item?.GetType() is not { IsGenericType: true } type
            || type.GetGenericTypeDefinition() != typeof(JsIterator<>)
        )
            return item;
        var steps = typeof(CoroutineSteps<>).MakeGenericType(type.GetGenericArguments());
        return Activator.CreateInstance(steps, item, location);
    }
}
