using UnityEngine;

namespace TMPro;

public abstract partial class TMP_Text : MonoBehaviour
{
    public virtual string text { get; set; } = "";
}
