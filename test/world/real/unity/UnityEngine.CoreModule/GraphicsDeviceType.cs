namespace UnityEngine.Rendering;

public enum GraphicsDeviceType
{
    Null = 4,
    Vulkan = 21,
}
