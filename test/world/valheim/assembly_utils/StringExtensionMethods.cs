public static partial class StringExtensionMethods
{
    /// <summary>Two interleaved djb2 hashes, over the even and the odd characters.</summary>
    public static int GetStableHashCode(this string str)
    {
        int even = 5381,
            odd = 5381;
        for (int i = 0; i < str.Length && str[i] != 0; i++)
        {
            if (i % 2 == 0)
                even = (even * 33) ^ str[i];
            else
                odd = (odd * 33) ^ str[i];
        }
        return even + odd * 1566083941;
    }
}
