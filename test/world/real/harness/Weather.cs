namespace TestWorld;

/// <summary>Day, night and wind, without the environments that the game draws them from.</summary>
public static class Weather
{
    [Replaces(typeof(EnvMan), "Awake")]
    public static void Wake(EnvMan sky) => (EnvMan.s_instance, sky.m_dayLengthSec) = (sky, 1800);

    [Replaces(typeof(EnvMan), "FixedUpdate")]
    public static void Pass(EnvMan sky)
    {
        sky.UpdateTimeSkip(Time.fixedDeltaTime);
        double now = sky.m_totalSeconds = ZNet.instance.GetTimeSeconds();
        sky.m_smoothDayFraction = sky.RescaleDayFraction((float)(now / sky.m_dayLengthSec % 1));
        (EnvMan.s_isDay, EnvMan.s_isNight) = (sky.CalculateDay(), sky.CalculateNight());
        sky.m_wind = new Vector4(
            0,
            0,
            1,
            sky.m_debugWind ? sky.m_debugWindIntensity : 0.525f + 0.475f * (float)Math.Sin(now / 100)
        );
    }
}
