using System;
using System.Collections.Generic;
using System.Linq;

namespace ValheimTs;

internal sealed class JsonField(string name, bool isRequired, JsonShape shape)
{
    public string Name => name;
    public bool IsRequired => isRequired;
    public JsonShape Shape => shape;
}

/// <summary>A TypeScript type, as far as JSON can have it. It checks what <c>JsonReader</c> has read, and builds the value.</summary>
internal abstract class JsonShape
{
    public static object Parse(string text, JsonShape shape) =>
        shape.Read(new JsonReader(text).ReadAll(), new Walk(text.Length));

    public static JsonShape Primitive(string typeName) =>
        new Simple("a " + typeName, json => Js.TypeOf(json) == typeName);

    public static JsonShape Literal(object value) =>
        new Simple(JsonWriter.Stringify(value), json => Js.StrictEquals(json, value));

    public static JsonShape Union(params JsonShape[] members) => new OneOf(members);

    /// <summary>An array or a tuple. If it is open, the last shape goes for all further items.</summary>
    public static JsonShape List<T>(int least, bool isOpen, params JsonShape[] items) =>
        new ListOf<T>(least, isOpen, items, built => new JsArray<T>(built));

    public static JsonShape Record<R>(JsonShape others, params JsonField[] fields)
        where R : IJsObject, new() => new RecordOf<R>(others, fields);

    public static JsonShape Anything<R>()
        where R : IJsObject, new()
    {
        JsonShape anything = null;
        var inner = Later(() => anything);
        return anything = Union(
            new ListOf<object>(0, true, [inner], items => new JsonArray(items)),
            Record<R>(inner),
            new Simple("a value", _ => true)
        );
    }

    public static JsonShape Later(Func<JsonShape> make) => new Deferred(new Lazy<JsonShape>(make));

    protected abstract string Expected { get; }

    /// <summary>A look at the top level alone.</summary>
    protected abstract bool Resembles(object json);

    protected abstract object Build(object json, Walk walk);

    private object Read(object json, Walk walk)
    {
        walk.Count();
        return Resembles(json) ? Build(json, walk) : throw walk.Misfit(Expected, json);
    }

    private object ReadAt(object step, object json, Walk walk)
    {
        walk.Path.Add(step);
        try
        {
            return Read(json, walk);
        }
        finally
        {
            walk.Path.RemoveAt(walk.Path.Count - 1);
        }
    }

    protected sealed class Walk(int textLength)
    {
        private const int LongestExcerpt = 40;

        /// <summary>Unions inside unions are tried in turn, which could take exponential time.</summary>
        private long readsLeft = 1000 + 16L * textLength;

        public readonly List<object> Path = new();

        public void Count()
        {
            if (--readsLeft < 0)
                throw JsRangeError.Of("The JSON can be read as its type in too many ways");
        }

        public JsError Misfit(string expected, object json)
        {
            string path = string.Concat(Path.Select(step => step is int index ? $"[{Js.Text(index)}]" : $".{step}"));
            string found = json switch
            {
                null => "nothing",
                JsArray<object> list => $"an array of length {Js.Text(list.Length)}",
                JsMap<string, object> => "an object",
                string text => JsonWriter.Stringify(JsString.Slice(text, 0, LongestExcerpt)),
                _ => Js.Text(json),
            };
            return JsTypeError.Of($"Expected {expected} at ${path} in the JSON, but found {found}");
        }
    }

    private sealed class Simple(string expected, Func<object, bool> fits) : JsonShape
    {
        protected override string Expected => expected;

        protected override bool Resembles(object json) => fits(json);

        protected override object Build(object json, Walk walk) => json;
    }

    private sealed class Deferred(Lazy<JsonShape> shape) : JsonShape
    {
        public JsonShape Made => shape.Value;

        protected override string Expected => Made.Expected;

        protected override bool Resembles(object json) => Made.Resembles(json);

        protected override object Build(object json, Walk walk) => Made.Build(json, walk);
    }

    private sealed class OneOf(JsonShape[] members) : JsonShape
    {
        protected override string Expected =>
            members.Length == 0 ? "nothing" : string.Join(" or ", members.Select(each => each.Expected).Distinct());

        protected override bool Resembles(object json) => members.Any(each => each.Resembles(json));

        protected override object Build(object json, Walk walk)
        {
            var likely = Array.FindAll(members, each => each.Resembles(json));
            if (likely.Length > 1 && json is JsMap<string, object> fields)
                likely = ByTag(likely, fields, walk);
            JsTypeError first = null;
            foreach (var member in likely)
            {
                try
                {
                    return member.Read(json, walk);
                }
                catch (JsTypeError misfit)
                {
                    first ??= misfit;
                }
            }
            throw first;
        }

        /// <summary>Keeps the records whose tag matches, so that a misfit is reported for the member that was meant.</summary>
        private static JsonShape[] ByTag(JsonShape[] likely, JsMap<string, object> json, Walk walk)
        {
            var records = Array.ConvertAll(likely, each => ((each as Deferred)?.Made ?? each) as RecordShape);
            if (records.Contains(null))
                return likely;
            foreach (var field in records[0].Fields)
            {
                var tags = Array.ConvertAll(records, record => record.FieldNamed(field.Name));
                if (!tags.All(tag => tag is { IsRequired: true, Shape: Simple or OneOf }))
                    continue;
                json.TryGet(field.Name, out object value);
                var matching = likely.Where((_, at) => tags[at].Shape.Resembles(value)).ToArray();
                if (matching.Length == 0)
                    new OneOf(Array.ConvertAll(tags, tag => tag.Shape)).ReadAt(field.Name, value, walk);
                if (matching.Length < likely.Length)
                    return matching;
            }
            return likely;
        }
    }

    private sealed class ListOf<T>(int least, bool isOpen, JsonShape[] items, Func<T[], object> wrap) : JsonShape
    {
        protected override string Expected =>
            isOpen && least == 0 ? "an array"
            : isOpen ? $"an array of length {Js.Text(least)} or more"
            : least == items.Length ? $"an array of length {Js.Text(least)}"
            : $"an array of length {Js.Text(least)} to {Js.Text(items.Length)}";

        protected override bool Resembles(object json) =>
            json is JsArray<object> list && list.Length >= least && (isOpen || list.Length <= items.Length);

        protected override object Build(object json, Walk walk)
        {
            var list = (JsArray<object>)json;
            var built = new T[list.Length];
            for (int index = 0; index < built.Length; index++)
                built[index] = Js.Unboxed<T>(items[Math.Min(index, items.Length - 1)].ReadAt(index, list[index], walk));
            return wrap(built);
        }
    }

    private abstract class RecordShape(JsonField[] fields) : JsonShape
    {
        public JsonField[] Fields => fields;

        protected override string Expected => "an object";

        public JsonField FieldNamed(string name) => Array.Find(fields, field => field.Name == name);

        protected override bool Resembles(object json) => json is JsMap<string, object>;
    }

    private sealed class RecordOf<R>(JsonShape others, JsonField[] fields) : RecordShape(fields)
        where R : IJsObject, new()
    {
        protected override object Build(object json, Walk walk)
        {
            var given = (JsMap<string, object>)json;
            foreach (var field in Fields)
            {
                if (field.IsRequired && !given.Has(field.Name))
                {
                    walk.Path.Add(field.Name);
                    var misfit = walk.Misfit(field.Shape.Expected, null);
                    walk.Path.RemoveAt(walk.Path.Count - 1);
                    throw misfit;
                }
            }
            var record = new R();
            foreach (var entry in given)
            {
                var field = FieldNamed(entry.Key);
                object value = (field?.Shape ?? others).ReadAt(entry.Key, entry.Value, walk);
                try
                {
                    JsObject.Set(record, entry.Key, value);
                }
                catch (InvalidCastException) when (field == null)
                {
                    // Another type that shares the record's class has a slot of this name, for other values.
                    record.Fields.PutBoxed(entry.Key, value);
                }
            }
            return record;
        }
    }
}
