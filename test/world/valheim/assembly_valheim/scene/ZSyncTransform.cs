public partial class ZSyncTransform : MonoBehaviour
{
    public bool m_syncPosition = true,
        m_syncRotation = true,
        m_characterParentSync;
    private ZNetView m_nview;
    private Rigidbody m_body;
    private Character m_character;
    private Vector3 m_positionCached = Vector3.one * float.NegativeInfinity,
        m_velocityCached = Vector3.one * float.NegativeInfinity;
    private ZDOID m_tempParentCached;
    private bool m_wasOwner,
        m_useGravity;
    private uint m_posRevision;
    private float m_targetPosTimer;

    public void SyncNow()
    {
        if (m_nview.IsValid())
            OwnerSync();
    }

    private void Awake()
    {
        (m_nview, m_body, m_character) = (
            GetComponent<ZNetView>(),
            GetComponent<Rigidbody>(),
            GetComponent<Character>()
        );
        m_useGravity = m_body && m_body.useGravity;
        m_wasOwner = m_nview.IsOwner();
        if (m_body && !m_wasOwner)
            m_body.useGravity = false;
    }

    private void FixedUpdate()
    {
        if (m_nview.IsValid() && !m_nview.IsOwner())
            ClientSync(Time.fixedDeltaTime);
    }

    private void LateUpdate() => SyncNow();

    private void OwnerSync()
    {
        ZDO zdo = m_nview.GetZDO();
        bool takingOver = !m_wasOwner;
        m_wasOwner = zdo.IsOwner();
        if (!m_wasOwner)
            return;
        if (takingOver)
        {
            transform.SetPositionAndRotation(zdo.GetPosition(), zdo.GetRotation());
            Physics.SyncTransforms();
        }
        (Vector3 position, Vector3 velocity) = m_body
            ? (m_body.position, m_body.linearVelocity)
            : (transform.position, Vector3.zero);
        if (!position.Equals(m_positionCached))
            zdo.SetPosition(position);
        if (!velocity.Equals(m_velocityCached))
            zdo.Set(ZDOVars.s_velHash, velocity);
        (m_positionCached, m_velocityCached) = (position, velocity);
        if (m_syncRotation)
            zdo.SetRotation(transform.rotation);
        if (m_characterParentSync)
            SyncParent(zdo);
        if (m_body && !m_character)
            m_body.useGravity = m_useGravity;
    }

    private void SyncParent(ZDO zdo)
    {
        ZDOID parent = m_character.GetStandingOnShip()?.GetComponent<ZNetView>().GetZDO()?.m_uid ?? ZDOID.None;
        if (parent != m_tempParentCached)
            zdo.SetConnection(ZDOExtraData.ConnectionType.SyncTransform, parent);
        m_tempParentCached = parent;
    }

    private void ClientSync(float dt)
    {
        ZDO zdo = m_nview.GetZDO();
        if (zdo.DataRevision != m_posRevision)
            (m_posRevision, m_targetPosTimer) = (zdo.DataRevision, -dt);
        m_targetPosTimer = Mathf.Min(m_targetPosTimer + dt, 2);
        Vector3 target = zdo.GetPosition();
        if (zdo.HasOwner())
            target += zdo.GetVec3(ZDOVars.s_velHash, Vector3.zero) * m_targetPosTimer;
        float gap = Vector3.Distance(transform.position, target);
        if (gap > 0.001f)
            transform.position = gap >= 5 ? target : Vector3.Lerp(transform.position, target, dt * 10);
        if (!transform.rotation.Equals(zdo.GetRotation()))
            transform.rotation = zdo.GetRotation();
        if (!m_body)
            return;
        m_body.useGravity = false;
        m_body.Sleep();
    }
}
