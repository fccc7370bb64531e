using System;
using System.IO;
using System.IO.Compression;
using UnityEngine;

public static partial class Utils
{
    public static float DistanceXZ(Vector3 v0, Vector3 v1) => new Vector3(v1.x - v0.x, 0, v1.z - v0.z).magnitude;

    public static string GetPrefabName(GameObject gameObject) => gameObject.name.Split('(', ' ')[0];

    public static byte[] Compress(byte[] inputArray)
    {
        var packed = new MemoryStream();
        using (var zip = new GZipStream(packed, CompressionLevel.Fastest))
            zip.Write(inputArray, 0, inputArray.Length);
        return packed.ToArray();
    }

    public static byte[] Decompress(byte[] inputArray)
    {
        var unpacked = new MemoryStream();
        using (var zip = new GZipStream(new MemoryStream(inputArray), CompressionMode.Decompress))
            zip.CopyTo(unpacked);
        return unpacked.ToArray();
    }
}
