/// <summary>Sounds and sparks, of which there are none here.</summary>
[Serializable]
public partial class EffectList { }
