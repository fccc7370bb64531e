namespace UnityEngine;

public partial struct Vector2
{
    public float x,
        y;

    public Vector2(float x, float y)
    {
        this.x = x;
        this.y = y;
    }

    public static Vector2 zero => default;
    public float magnitude => Mathf.Sqrt(x * x + y * y);

    public static Vector2 operator +(Vector2 a, Vector2 b) => new(a.x + b.x, a.y + b.y);

    public static Vector2 operator -(Vector2 a, Vector2 b) => new(a.x - b.x, a.y - b.y);

    public static Vector2 operator *(Vector2 a, float d) => new(a.x * d, a.y * d);
}
