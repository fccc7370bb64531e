using System.Linq;
using BepInEx;

/// <summary>Names the parts of a piece that are switched on.</summary>
[BepInPlugin("test.inspector", "Inspector", "1.0.0")]
public class Inspector : BaseUnityPlugin
{
    public static string[] ActiveParts(Piece piece) =>
        piece.GetComponentsInChildren<UnityEngine.Transform>().Skip(1).Select(part => part.name).ToArray();
}
