using System.Collections.Generic;
using System.Linq;

namespace ValheimTs;

/// <summary>
/// One way to find the parameters that a plugin was built for among those that a method has now.
/// <c>valheim-ts check</c> is compiled with this file too, so that it foretells exactly what a plugin will decide.
/// </summary>
/// <param name="signature">Equal for a method and one that overrides it.</param>
internal sealed class ParameterMatch<TMethod>(
    TMethod method,
    string signature,
    string[] oldNames,
    string[] newNames,
    int[] positions
)
{
    public TMethod Method => method;

    /// <summary>Where each of the old parameters now stands.</summary>
    public int[] Positions => positions;

    public bool KeepsName(int oldPosition) => newNames[positions[oldPosition]] == oldNames[oldPosition];

    public bool KeepsPosition(int oldPosition) => positions[oldPosition] == oldPosition;

    /// <summary>
    /// Types alone cannot place a new <c>bool</c> among old ones, so the match that keeps the most names wins.
    /// Null when there is none, or when two are as good: a wrong guess would pass one flag as another.
    /// </summary>
    /// <param name="matches">An override must come before the method that it overrides, and stands for both.</param>
    public static ParameterMatch<TMethod> Best(IEnumerable<ParameterMatch<TMethod>> matches)
    {
        var distinct = matches.GroupBy(match => match.Identity).Select(same => same.First());
        var best = distinct.GroupBy(match => match.KeptNames).OrderBy(tied => tied.Key).LastOrDefault();
        return best?.Count() == 1 ? best.First() : null;
    }

    string Identity => signature + string.Join(",", positions);

    int KeptNames => Enumerable.Range(0, positions.Length).Count(KeepsName);
}

internal static class ParameterSelections
{
    /// <summary>
    /// Every way to keep so many parameters in order and drop only optional ones, as their positions.
    /// </summary>
    public static IEnumerable<int[]> Of(bool[] isOptional, int count, int from = 0)
    {
        if (count > isOptional.Length - from)
            return [];
        if (from == isOptional.Length)
            return
            [
                [],
            ];
        var keeping = count == 0 ? [] : Of(isOptional, count - 1, from + 1).Select(int[] (rest) => [from, .. rest]);
        return isOptional[from] ? keeping.Concat(Of(isOptional, count, from + 1)) : keeping;
    }
}
