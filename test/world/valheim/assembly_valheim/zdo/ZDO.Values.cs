public partial class ZDO
{
    /// <summary>One table per type, so the same key can hold an int and a long at once, as in the game.</summary>
    private sealed class Values
    {
        public static readonly Values Empty = new();
        public Dictionary<int, float> Floats;
        public Dictionary<int, Vector3> Vectors;
        public Dictionary<int, int> Ints;
        public Dictionary<int, long> Longs;
        public Dictionary<int, string> Strings;
        public Dictionary<int, byte[]> Bytes;

        public void Write(ZPackage package)
        {
            Write(package, Floats, (to, value) => to.Write(value));
            Write(package, Vectors, (to, value) => to.Write(value));
            Write(package, Ints, (to, value) => to.Write(value));
            Write(package, Longs, (to, value) => to.Write(value));
            Write(package, Strings, (to, value) => to.Write(value));
            Write(package, Bytes, (to, value) => to.Write(value));
        }

        /// <summary>Overwrites the keys that arrive and keeps the rest, which is why removing a key does not replicate.</summary>
        public void Read(ZPackage package)
        {
            Read(package, ref Floats, from => from.ReadSingle());
            Read(package, ref Vectors, from => from.ReadVector3());
            Read(package, ref Ints, from => from.ReadInt());
            Read(package, ref Longs, from => from.ReadLong());
            Read(package, ref Strings, from => from.ReadString());
            Read(package, ref Bytes, from => from.ReadByteArray());
        }

        private static void Write<T>(ZPackage package, Dictionary<int, T> table, Action<ZPackage, T> write)
        {
            package.Write((short)(table?.Count ?? 0));
            if (table is null)
                return;
            foreach (var pair in table)
            {
                package.Write(pair.Key);
                write(package, pair.Value);
            }
        }

        private static void Read<T>(ZPackage package, ref Dictionary<int, T> table, Func<ZPackage, T> read)
        {
            for (int left = package.ReadShort(); left > 0; left--)
                (table ??= new())[package.ReadInt()] = read(package);
        }
    }

    private Values values;

    private Values Writable => values ??= new Values();

    public float GetFloat(int hash, float defaultValue = 0) => Get(values?.Floats, hash, defaultValue);

    public Vector3 GetVec3(int hash, Vector3 defaultValue) => Get(values?.Vectors, hash, defaultValue);

    public int GetInt(int hash, int defaultValue = 0) => Get(values?.Ints, hash, defaultValue);

    public bool GetBool(int hash, bool defaultValue = false) => GetInt(hash, defaultValue ? 1 : 0) != 0;

    public long GetLong(int hash, long defaultValue = 0) => Get(values?.Longs, hash, defaultValue);

    public string GetString(int hash, string defaultValue = "") => Get(values?.Strings, hash, defaultValue);

    public byte[] GetByteArray(int hash, byte[] defaultValue = null) => Get(values?.Bytes, hash, defaultValue);

    public float GetFloat(string name, float defaultValue = 0) => GetFloat(name.GetStableHashCode(), defaultValue);

    public Vector3 GetVec3(string name, Vector3 defaultValue) => GetVec3(name.GetStableHashCode(), defaultValue);

    public int GetInt(string name, int defaultValue = 0) => GetInt(name.GetStableHashCode(), defaultValue);

    public bool GetBool(string name, bool defaultValue = false) => GetBool(name.GetStableHashCode(), defaultValue);

    public long GetLong(string name, long defaultValue = 0) => GetLong(name.GetStableHashCode(), defaultValue);

    public string GetString(string name, string defaultValue = "") => GetString(name.GetStableHashCode(), defaultValue);

    public byte[] GetByteArray(string name, byte[] defaultValue = null) =>
        GetByteArray(name.GetStableHashCode(), defaultValue);

    public void Set(int hash, float value) => Put(ref Writable.Floats, hash, value);

    public void Set(int hash, Vector3 value) => Put(ref Writable.Vectors, hash, value);

    public void Set(int hash, int value, bool okForNotOwner = false) => Put(ref Writable.Ints, hash, value);

    public void Set(int hash, bool value) => Set(hash, value ? 1 : 0);

    public void Set(int hash, long value) => Put(ref Writable.Longs, hash, value);

    public void Set(int hash, string value) => Put(ref Writable.Strings, hash, value);

    public void Set(int hash, byte[] bytes) => Put(ref Writable.Bytes, hash, bytes);

    public void Set(string name, float value) => Set(name.GetStableHashCode(), value);

    public void Set(string name, Vector3 value) => Set(name.GetStableHashCode(), value);

    public void Set(string name, int value) => Set(name.GetStableHashCode(), value);

    public void Set(string name, bool value) => Set(name.GetStableHashCode(), value);

    public void Set(string name, long value) => Set(name.GetStableHashCode(), value);

    public void Set(string name, string value) => Set(name.GetStableHashCode(), value);

    public void Set(string name, byte[] bytes) => Set(name.GetStableHashCode(), bytes);

    public bool RemoveInt(int hash) => values?.Ints?.Remove(hash) ?? false;

    public bool RemoveLong(int hash) => values?.Longs?.Remove(hash) ?? false;

    public bool RemoveFloat(int hash) => values?.Floats?.Remove(hash) ?? false;

    public bool RemoveVec3(int hash) => values?.Vectors?.Remove(hash) ?? false;

    private static T Get<T>(Dictionary<int, T> table, int hash, T fallback) =>
        table is not null && table.TryGetValue(hash, out T value) ? value : fallback;

    private void Put<T>(ref Dictionary<int, T> table, int hash, T value)
    {
        table ??= new();
        if (table.TryGetValue(hash, out T old) && EqualityComparer<T>.Default.Equals(old, value))
            return;
        table[hash] = value;
        IncreaseDataRevision();
    }
}
