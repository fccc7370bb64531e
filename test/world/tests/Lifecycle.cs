using System.Collections.Generic;
using BepInEx;
using UnityEngine;

[BepInPlugin("test.lifecycle", "Lifecycle", "1.0.0")]
public class Lifecycle : BaseUnityPlugin
{
    public class Witness : MonoBehaviour
    {
        public int Copied;
        public Transform Part;
        internal int NotCopied;

        private void Awake() => Events.Add("Awake");

        private void OnEnable() => Events.Add("OnEnable");

        private void Start() => Events.Add("Start");

        private void FixedUpdate() => Events.Add("FixedUpdate");

        private void Update() => Events.Add("Update");

        private void LateUpdate() => Events.Add("LateUpdate");

        private void OnDisable() => Events.Add("OnDisable");

        private void OnDestroy() => Events.Add("OnDestroy");
    }

    public static readonly List<string> Events = new();
    public static Witness Copy;

    public static void DestroyCopy() => Destroy(Copy.gameObject);

    public static bool PartIsItsOwn() => Copy.Part.parent == Copy.transform;

    public static void MakeCopy()
    {
        var prefab = new GameObject("Original");
        prefab.SetActive(false);
        prefab.AddComponent<BoxCollider>();
        Witness original = prefab.AddComponent<Witness>();
        (original.Copied, original.NotCopied, original.Part) = (1, 1, new GameObject("Part").transform);
        original.Part.SetParent(prefab.transform);
        Copy = Instantiate(original);
        Copy.gameObject.SetActive(true);
    }
}
