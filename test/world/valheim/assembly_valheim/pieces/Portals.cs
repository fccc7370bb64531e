/// <summary>A frame that stands in the way. Scenarios travel by Player.TeleportTo.</summary>
public partial class TeleportWorld : MonoBehaviour { }

/// <summary>A dungeon's door.</summary>
public partial class Teleport : MonoBehaviour { }
