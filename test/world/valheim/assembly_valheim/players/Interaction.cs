public interface Hoverable
{
    string GetHoverText();
    string GetHoverName();
#if VALHEIM_1_0
    float GetHoverOffset();
#endif
}

public interface Interactable
{
    bool Interact(Humanoid user, bool hold, bool alt);
    bool UseItem(Humanoid user, ItemDrop.ItemData item);
}
