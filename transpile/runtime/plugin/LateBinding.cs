using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Runtime.ExceptionServices;

namespace ValheimTs;

/// <summary>A game method that has gained optional parameters since the mod was built, called by reflection.</summary>
internal sealed class LateBinding(ParameterMatch<MethodBase> match)
{
    readonly ParameterInfo[] parameters = match.Method.GetParameters();

    public ParameterMatch<MethodBase> Match => match;

    /// <summary>Null unless one of the candidates is clearly the method that had this signature.</summary>
    public static LateBinding Find(IEnumerable<MethodBase> candidates, string signature, string[] oldNames)
    {
        var best = ParameterMatch<MethodBase>.Best(
            from method in candidates
            let all = method.GetParameters()
            from positions in ParameterSelections.Of(Array.ConvertAll(all, each => each.IsOptional), oldNames.Length)
            where Signatures.Of(method, positions.Select(at => all[at])) == signature
            let newNames = Array.ConvertAll(all, each => each.Name)
            select new ParameterMatch<MethodBase>(method, Signatures.Of(method, all), oldNames, newNames, positions)
        );
        return best == null ? null : new LateBinding(best);
    }

    /// <summary>What <c>ref</c> and <c>out</c> parameters were given is copied back into the arguments.</summary>
    public object Invoke(object self, object[] arguments, Type[] typeArguments)
    {
        int[] positions = match.Positions;
        var all = Array.ConvertAll(parameters, parameter => parameter.HasDefaultValue ? parameter.DefaultValue : null);
        for (var at = 0; at < positions.Length; at++)
            all[positions[at]] = arguments[at];
        try
        {
            var method = match.Method;
            if (typeArguments != null)
                method = ((MethodInfo)method).MakeGenericMethod(typeArguments);
            var result = method is ConstructorInfo constructor ? constructor.Invoke(all) : method.Invoke(self, all);
            for (var at = 0; at < positions.Length; at++)
                arguments[at] = all[positions[at]];
            return result;
        }
        catch (TargetInvocationException wrapper)
        {
            ExceptionDispatchInfo.Capture(wrapper.InnerException).Throw();
            throw;
        }
    }
}
