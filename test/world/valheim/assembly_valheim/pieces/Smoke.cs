using UnityEngine.Headless;

/// <summary>A local puff. It rises, and drifts along under whatever roof it meets.</summary>
public partial class Smoke : MonoBehaviour
{
    private const float Radius = 0.5f;
    public float m_ttl = 10;
    private static readonly List<Smoke> s_smoke = new();
    private Vector3 drift;

    public static int GetTotalSmoke() => s_smoke.Count;

    private void Awake()
    {
        s_smoke.Add(this);
        drift = Quaternion.Euler(0, Random.Range(0f, 360), 0) * Vector3.forward * 0.3f;
        Destroy(gameObject, m_ttl);
    }

    private void OnDestroy() => s_smoke.Remove(this);

    private void Update()
    {
        Float(Vector3.up * (0.5f * Time.deltaTime));
        Float(drift * Time.deltaTime);
    }

    private void Float(Vector3 step)
    {
        if (!Physics.Raycast(transform.position, step, step.magnitude + Radius, Walker.SolidLayers))
            transform.position += step;
    }
}

public partial class SmokeSpawner : MonoBehaviour
{
    public GameObject m_smokePrefab;
    public float m_interval = 0.5f;
    private float m_time;

    private void Update()
    {
        m_time += Time.deltaTime;
        if (m_time < m_interval)
            return;
        m_time = 0;
        bool watched =
            Player.m_localPlayer && Vector3.Distance(Player.m_localPlayer.transform.position, transform.position) <= 64;
        if (watched && Smoke.GetTotalSmoke() < 100)
            Instantiate(m_smokePrefab, transform.position, Quaternion.identity);
    }
}
