using System;

namespace ValheimTs;

internal static class ProgramHost
{
    /// <summary>Runs a plain program. Like Node, it ends with status 1 when an error is not caught.</summary>
    public static int Run(Action main)
    {
        try
        {
            main();
            return 0;
        }
        catch (Exception exception)
        {
            JsConsole.Sink(JsLogLevel.Error, $"Uncaught {Js.Text(Js.Caught(exception))}{SourceTrace.Of(exception)}");
            return 1;
        }
    }
}
