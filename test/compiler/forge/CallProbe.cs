// Calls one function of a plugin on a Mono that inlines, which the test world's does not.
using System.Reflection;

static class CallProbe
{
    /// <param name="args">The plugin, the class of a module, and the function.</param>
    static void Main(string[] args) =>
        Assembly.LoadFrom(args[0]).GetType(args[1]).GetMethod(args[2]).Invoke(null, null);
}
