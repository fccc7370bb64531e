using System;

public partial struct Vector2i(int _x, int _y) : IEquatable<Vector2i>
{
    public int x = _x,
        y = _y;

    public static bool operator ==(Vector2i v0, Vector2i v1) => v0.x == v1.x && v0.y == v1.y;

    public static bool operator !=(Vector2i v0, Vector2i v1) => !(v0 == v1);

    public bool Equals(Vector2i other) => this == other;

    public override bool Equals(object other) => other is Vector2i zone && this == zone;

    public override int GetHashCode() => x * 65599 + y;

    public override string ToString() => $"{x},{y}";
}

public partial struct Vector2s(short _x, short _y) : IEquatable<Vector2s>
{
    public short x = _x,
        y = _y;

    public Vector2s(int _x, int _y)
        : this((short)_x, (short)_y) { }

    public static bool operator ==(Vector2s v0, Vector2s v1) => v0.x == v1.x && v0.y == v1.y;

    public static bool operator !=(Vector2s v0, Vector2s v1) => !(v0 == v1);

    public bool Equals(Vector2s other) => this == other;

    public override bool Equals(object other) => other is Vector2s zone && this == zone;

    public override int GetHashCode() => x * 65599 + y;

    public override string ToString() => $"{x},{y}";
}
