using UnityEngine;

public static class Sizes {
    public const float Hex = 32;
    public static Texture2D noise;

    public static Vector4 Sample(Vector3 position) => noise.GetPixelBilinear(position.x, position.z);
}
