using System.IO;

public partial class ZPackage
{
    private readonly MemoryStream m_stream = new();
    private readonly BinaryWriter m_writer;
    private readonly BinaryReader m_reader;

    public ZPackage() => (m_writer, m_reader) = (new BinaryWriter(m_stream), new BinaryReader(m_stream));

    public ZPackage(string base64String)
        : this(Convert.FromBase64String(base64String)) { }

    public ZPackage(byte[] data)
        : this() => Load(data);

    public void Load(byte[] data)
    {
        Clear();
        m_stream.Write(data, 0, data.Length);
        SetPos(0);
    }

    public void Clear() => m_stream.SetLength(0);

    public int Size() => (int)m_stream.Length;

    public int GetPos() => (int)m_stream.Position;

    public void SetPos(int pos) => m_stream.Position = pos;

    public byte[] GetArray() => m_stream.ToArray();

    public string GetBase64() => Convert.ToBase64String(GetArray());

    public void Write(bool data) => m_writer.Write(data);

    public void Write(byte data) => m_writer.Write(data);

    public void Write(short data) => m_writer.Write(data);

    public void Write(ushort data) => m_writer.Write(data);

    public void Write(int data) => m_writer.Write(data);

    public void Write(uint data) => m_writer.Write(data);

    public void Write(long data) => m_writer.Write(data);

    public void Write(float data) => m_writer.Write(data);

    public void Write(double data) => m_writer.Write(data);

    public void Write(string data) => m_writer.Write(data);

    public void Write(ZPackage pkg) => Write(pkg.GetArray());

    public void Write(byte[] array)
    {
        Write(array.Length);
        m_writer.Write(array);
    }

    public void Write(ZDOID id)
    {
        Write(id.UserID);
        Write(id.ID);
    }

    public void Write(Vector3 v3)
    {
        Write(v3.x);
        Write(v3.y);
        Write(v3.z);
    }

    public void Write(Quaternion q)
    {
        Write(q.x);
        Write(q.y);
        Write(q.z);
        Write(q.w);
    }

    public bool ReadBool() => m_reader.ReadBoolean();

    public byte ReadByte() => m_reader.ReadByte();

    public short ReadShort() => m_reader.ReadInt16();

    public ushort ReadUShort() => m_reader.ReadUInt16();

    public int ReadInt() => m_reader.ReadInt32();

    public uint ReadUInt() => m_reader.ReadUInt32();

    public long ReadLong() => m_reader.ReadInt64();

    public float ReadSingle() => m_reader.ReadSingle();

    public double ReadDouble() => m_reader.ReadDouble();

    public string ReadString() => m_reader.ReadString();

    public ZPackage ReadPackage() => new(ReadByteArray());

    public byte[] ReadByteArray() => m_reader.ReadBytes(ReadInt());

    public ZDOID ReadZDOID() => new(ReadLong(), ReadUInt());

    public Vector3 ReadVector3() => new(ReadSingle(), ReadSingle(), ReadSingle());

    public Quaternion ReadQuaternion() => new(ReadSingle(), ReadSingle(), ReadSingle(), ReadSingle());
}
