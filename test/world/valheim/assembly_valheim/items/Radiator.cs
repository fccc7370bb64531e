/// <summary>Refined eitr. Its bolts never miss: each one hits every piece nearby.</summary>
public partial class Radiator : MonoBehaviour
{
    private const float Reach = 4,
        Damage = 10;

    public float m_rateMin = 5,
        m_rateMax = 20;

    private void Start() => Invoke(nameof(Radiate), Random.Range(m_rateMin, m_rateMax));

    private void Radiate()
    {
        Start();
        if (!GetComponent<ZNetView>().IsOwner())
            return;
        foreach (Collider shape in Physics.OverlapSphere(transform.position, Reach, LayerMask.GetMask("piece")))
            shape.GetComponentInParent<WearNTear>()?.Strike(Damage);
    }
}
