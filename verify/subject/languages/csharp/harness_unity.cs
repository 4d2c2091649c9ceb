// Stand-ins for the parts of Unity that need no engine, written from its Scripting Reference.
// Whatever has a value only in a running game, such as `transform`, is left out, so that code
// which uses it does not compile.
namespace UnityEngine {
    using System;
    using System.Linq;

    public static class Mathf {
        public const float PI = (float)Math.PI;
        public const float Deg2Rad = PI / 180, Rad2Deg = 1 / Deg2Rad;
        public const float Infinity = float.PositiveInfinity;
        public const float NegativeInfinity = float.NegativeInfinity;
        public static readonly float Epsilon = float.Epsilon;

        // Halves go to the even neighbour.
        public static float Round(float f) => (float)Math.Round((double)f, MidpointRounding.ToEven);
        public static float Floor(float f) => (float)Math.Floor((double)f);
        public static float Ceil(float f) => (float)Math.Ceiling((double)f);
        public static int RoundToInt(float f) => (int)Round(f);
        public static int FloorToInt(float f) => (int)Floor(f);
        public static int CeilToInt(float f) => (int)Ceil(f);

        public static float Sqrt(float f) => (float)Math.Sqrt(f);
        public static float Pow(float f, float p) => (float)Math.Pow(f, p);
        public static float Sin(float f) => (float)Math.Sin(f);
        public static float Cos(float f) => (float)Math.Cos(f);
        public static float Tan(float f) => (float)Math.Tan(f);
        public static float Asin(float f) => (float)Math.Asin(f);
        public static float Acos(float f) => (float)Math.Acos(f);
        public static float Atan(float f) => (float)Math.Atan(f);
        public static float Atan2(float y, float x) => (float)Math.Atan2(y, x);

        public static float Abs(float f) => Math.Abs(f);
        public static int Abs(int value) => Math.Abs(value);
        public static float Sign(float f) => f >= 0 ? 1 : -1; // zero counts as positive
        public static float Min(float a, float b) => a < b ? a : b;
        public static float Max(float a, float b) => a > b ? a : b;
        public static int Min(int a, int b) => Math.Min(a, b);
        public static int Max(int a, int b) => Math.Max(a, b);
        public static float Min(params float[] values) => values.DefaultIfEmpty().Min();
        public static float Max(params float[] values) => values.DefaultIfEmpty().Max();
        public static int Min(params int[] values) => values.DefaultIfEmpty().Min();
        public static int Max(params int[] values) => values.DefaultIfEmpty().Max();

        public static float Clamp(float value, float min, float max) =>
            value < min ? min : value > max ? max : value;
        public static int Clamp(int value, int min, int max) =>
            value < min ? min : value > max ? max : value;
        public static float Clamp01(float value) => Clamp(value, 0, 1);
        public static float Lerp(float a, float b, float t) => a + (b - a) * Clamp01(t);
        public static float Repeat(float t, float length) =>
            Clamp(t - Floor(t / length) * length, 0, length);
    }

    public class Object {}
    public class ScriptableObject : Object {}

    public class MonoBehaviour : Object {
        public static void print(object message) {}
    }

    public static class Debug {
        public static void Log(object message, Object context = null) {}
        public static void LogWarning(object message, Object context = null) {}
        public static void LogError(object message, Object context = null) {}
        public static void LogFormat(string format, params object[] args) {}
        public static void Assert(bool condition, object message = null) {}
    }

    // Other attributes are left out when they do not compile, at the cost of compiling again.
    public sealed class SerializeField : Attribute {}
    public sealed class HideInInspector : Attribute {}

    public sealed class HeaderAttribute : Attribute {
        public HeaderAttribute(string header) {}
    }

    public sealed class TooltipAttribute : Attribute {
        public TooltipAttribute(string tooltip) {}
    }

    public sealed class RangeAttribute : Attribute {
        public RangeAttribute(float min, float max) {}
    }
}
