using UnityEngine;

public static class Sizes {
    public const float Hex = 32;
    public static Texture2D noise;

    public static Vector4 Sample(Vector3 point) => noise.GetPixelBilinear(point.x, point.z);
}
