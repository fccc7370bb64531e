namespace ValheimTs;

/// <summary>An <c>unknown</c> that has passed <c>Array.isArray</c>, and may store its items in any way.</summary>
internal readonly struct JsAnyArray(object array)
{
    public int Length => ((IJsArray)array).Length;

    public object this[double index] => TryGet(index, out object item) ? item : null;

    public bool TryGet(double index, out object item)
    {
        bool isInside = index >= 0 && index < Length && (int)index == index;
        item = isInside ? ((IJsArray)array).BoxedItem((int)index) : null;
        return isInside;
    }

    public static JsArray<object> Items(object array)
    {
        if (array is JsArray<object> boxed and not JsonArray { HasMoved: true })
            return boxed;
        var items = new JsArray<object>();
        for (int index = 0; index < ((IJsArray)array).Length; index++)
            items.Push(((IJsArray)array).BoxedItem(index));
        return items;
    }
}
