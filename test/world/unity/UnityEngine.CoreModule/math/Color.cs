namespace UnityEngine;

public partial struct Color
{
    public float r,
        g,
        b,
        a;

    public Color(float r, float g, float b, float a)
    {
        this.r = r;
        this.g = g;
        this.b = b;
        this.a = a;
    }

    public Color(float r, float g, float b)
        : this(r, g, b, 1) { }

    public static Color white => new(1, 1, 1);
    public static Color black => new(0, 0, 0);
}
