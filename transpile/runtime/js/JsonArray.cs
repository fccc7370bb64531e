using System;

namespace ValheimTs;

/// <summary>
/// An array of JSON that was parsed with no type. The first type that it is cast to says how to store its items, so
/// they move to an array of that type, and this one shows that array from then on.
/// </summary>
internal sealed class JsonArray(object[] parsed) : JsArray<object>(parsed), IJsList
{
    private IJsList typed;

    public bool HasMoved => typed != null && typed != this;

    int IJsList.Length => HasMoved ? typed.Length : Length;

    object IJsList.BoxedItem(int index) => HasMoved ? typed.BoxedItem(index) : this[index];

    public A As<A>() => (A)(typed ??= this is A ? this : MoveTo((IJsArray)Activator.CreateInstance<A>()));

    private IJsList MoveTo(IJsArray array)
    {
        for (int index = 0; index < Length; index++)
        {
            if (this[index] is JsNull)
                array.NoteNulls(1);
            array.PushBoxed(this[index]);
        }
        return array;
    }
}
